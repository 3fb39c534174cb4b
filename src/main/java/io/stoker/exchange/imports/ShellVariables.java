package io.stoker.exchange.imports;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The variables that a script sets plainly. One that is set under a condition is known only until its branch ends. */
final class ShellVariables {
    static final Pattern ASSIGNMENT = Pattern.compile("(?s)([A-Za-z_]\\w*)(\\+?)=(.*)");
    private static final Set<String> DECLARING = Set.of("export", "local", "readonly", "declare");
    private static final Set<String> OPENING = Set.of("if", "case", "for", "while", "until");
    private static final Set<String> CLOSING = Set.of("fi", "esac", "done");
    private final Map<String, List<ShellWord>> values = new HashMap<>();
    private final Set<String> conditional = new HashSet<>();
    private int depth;

    Optional<List<ShellWord>> valueOf(String name) {
        return Optional.ofNullable(values.get(name));
    }

    void setArray(String name, boolean appended, List<ShellWord> items) {
        if (!appended || values.containsKey(name)) {
            set(
                    name,
                    appended
                            ? Stream.concat(valueOf(name).orElseThrow().stream(), items.stream())
                                    .toList()
                            : items);
        }
    }

    void endBranch() {
        conditional.forEach(values::remove);
        conditional.clear();
    }

    /** A guarded command follows {@code &&} or {@code ||}. */
    void follow(List<ShellWord> command, boolean guarded) {
        List<ShellWord> words = command.stream()
                .dropWhile(word -> Set.of("then", "do", "else", "{").contains(word.text()))
                .toList();
        String first = words.isEmpty() ? "" : words.get(0).text();
        if (command.get(0).text().equals("else") || first.equals("elif") || CLOSING.contains(first)) {
            endBranch();
        }
        depth = Math.max(0, depth + (OPENING.contains(first) ? 1 : CLOSING.contains(first) ? -1 : 0));
        if (Set.of("for", "read", "unset").contains(first)) {
            words.forEach(word -> values.remove(word.text()));
        } else if (DECLARING.contains(first)
                || words.stream()
                        .allMatch(word -> ASSIGNMENT.matcher(word.text()).matches())) {
            words.forEach(word -> assign(word, guarded));
        }
    }

    private void assign(ShellWord word, boolean guarded) {
        Matcher found = ASSIGNMENT.matcher(word.text());
        if (!found.matches()) {
            return;
        }
        Optional<ShellWord> before = found.group(2).isEmpty()
                ? Optional.of(new ShellWord("", Set.of()))
                : valueOf(found.group(1)).flatMap(known -> known.stream().findFirst());
        if (guarded
                || before.isEmpty()
                || word.open().stream().anyMatch(part -> part.startsWith("$(") || part.startsWith("`"))) {
            values.remove(found.group(1));
        } else {
            set(
                    found.group(1),
                    List.of(new ShellWord(
                            before.get().text() + found.group(3),
                            Stream.concat(before.get().open().stream(), word.open().stream())
                                    .collect(toSet()))));
        }
    }

    private void set(String name, List<ShellWord> value) {
        values.put(name, value);
        if (depth > 0) {
            conditional.add(name);
        }
    }
}
