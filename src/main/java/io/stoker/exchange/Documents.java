package io.stoker.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.stoker.platform.Refusal;
import io.stoker.platform.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.springframework.util.FileCopyUtils;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads the JSON or YAML files that people keep. A value stays as it was typed: {@code 3.10} and {@code no} are text. */
public final class Documents {
    public static final int LARGEST = 2 << 20;
    private static final int MOST_ALIASES = 1000;
    /** Counted with aliases written out. */
    private static final int MOST_CHARACTERS = 8 * LARGEST;

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private long characters;

    /** One object of a file, and the line on which it, or the list that holds it, starts. */
    public record Document(ObjectNode json, int line) {}

    private Documents() {}

    /** UTF-8, or UTF-16 with its mark. Every line ends in a line feed. */
    public static String text(InputStream file) throws IOException {
        byte[] bytes = file.readNBytes(LARGEST + 1);
        if (bytes.length > LARGEST) {
            throw new Refusal.TooLarge("The text is larger than the limit of 2 MiB.");
        }
        try {
            return FileCopyUtils.copyToString(new UnicodeReader(new ByteArrayInputStream(bytes)))
                    .replaceAll("\r\n?", "\n");
        } catch (CharacterCodingException e) {
            throw new Refusal.Invalid("", "The text is not UTF-8. Save it as UTF-8, and try again.");
        }
    }

    /** Pasted text gets the same limit and line ends as a file. */
    public static String text(String pasted) {
        try {
            return text(new ByteArrayInputStream(pasted.getBytes(UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A list of objects, bare or under {@code items}, counts as several documents. */
    public static List<Document> in(String text) {
        return text.stripLeading().matches("(?s)(\\[\\s*)?\\{\\s*[\"}].*") ? json(text) : new Documents().yaml(text);
    }

    private static List<Document> json(String text) {
        List<Document> documents = new ArrayList<>();
        try (JsonParser parser = JsonText.MAPPER.createParser(text)) {
            while (parser.nextToken() != null) {
                int line = parser.currentTokenLocation().getLineNr();
                add(
                        JsonText.MAPPER
                                .reader()
                                .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                                .readTree(parser),
                        line,
                        documents);
            }
            return documents;
        } catch (JsonProcessingException e) {
            throw JsonText.refusal(e);
        } catch (IOException | NumberFormatException e) {
            throw new Refusal.Invalid("", "The JSON has a number that cannot be read.");
        }
    }

    private List<Document> yaml(String text) {
        LoaderOptions limits = new LoaderOptions();
        limits.setNestingDepthLimit(JsonText.DEEPEST);
        limits.setMaxAliasesForCollections(MOST_ALIASES);
        List<Document> documents = new ArrayList<>();
        try {
            new Yaml(limits)
                    .composeAll(new StringReader(text))
                    .forEach(root -> add(tree(root, 0), lineOf(root), documents));
            return documents;
        } catch (MarkedYAMLException e) {
            throw at(
                    e.getProblemMark().getLine() + 1,
                    "This is not valid YAML: " + Words.sentence(e.getProblem())
                            + (text.contains("{{") ? " If it is a template, render it first." : ""));
        } catch (YAMLException e) {
            throw new Refusal.Invalid(
                    "", "This cannot be read as YAML: " + Words.sentence(String.valueOf(e.getMessage())));
        }
    }

    private static void add(JsonNode root, int line, List<Document> documents) {
        JsonNode list = root.path("items").isArray() ? root.path("items") : root;
        for (JsonNode item : list.isArray() ? list : List.of(list)) {
            if (item instanceof ObjectNode object) {
                documents.add(new Document(object, line));
            } else if (!item.isNull()) {
                throw at(line, "Expected the fields of a job.");
            }
        }
    }

    private JsonNode tree(Node node, int depth) {
        characters += node instanceof ScalarNode scalar ? 16 + scalar.getValue().length() : 16;
        if (characters > MOST_CHARACTERS || depth > JsonText.DEEPEST) {
            throw at(lineOf(node), "The YAML is too large or too deep once its aliases are written out.");
        }
        if (node instanceof SequenceNode list) {
            return NODES.arrayNode()
                    .addAll(list.getValue().stream()
                            .map(item -> tree(item, depth + 1))
                            .toList());
        }
        if (node instanceof MappingNode mapping) {
            return object(mapping, depth);
        }
        String text = ((ScalarNode) node).getValue();
        if (node.getTag().equals(Tag.NULL)) {
            return NODES.nullNode();
        }
        if (node.getTag().equals(Tag.BOOL) && text.matches("true|false")) {
            return NODES.booleanNode(Boolean.parseBoolean(text));
        }
        return node.getTag().equals(Tag.INT) && text.matches("0|-?[1-9]\\d{0,17}")
                ? NODES.numberNode(Long.parseLong(text))
                : NODES.textNode(text);
    }

    private ObjectNode object(MappingNode mapping, int depth) {
        ObjectNode object = NODES.objectNode();
        Set<String> own = new HashSet<>();
        for (NodeTuple field : mapping.getValue()) {
            if (!(field.getKeyNode() instanceof ScalarNode key)) {
                throw at(
                        lineOf(field.getKeyNode()),
                        "A key must be plain text. If this is a template, render it first.");
            }
            JsonNode value = tree(field.getValueNode(), depth + 1);
            if (key.getTag().equals(Tag.MERGE)) {
                (value.isArray() ? value : List.of(value))
                        .forEach(merged -> merged.properties()
                                .forEach(entry -> object.putIfAbsent(entry.getKey(), entry.getValue())));
            } else if (!own.add(key.getValue())) {
                throw at(lineOf(key), "The key " + Words.shorten(key.getValue(), 100) + " is given twice.");
            } else {
                // Kubernetes reads a file's mode as octal.
                object.set(
                        key.getValue(),
                        key.getValue().matches("(defaultM|m)ode")
                                        && field.getValueNode().getTag().equals(Tag.INT)
                                        && value.asText().matches("0[0-7]{3}")
                                ? NODES.numberNode(Integer.parseInt(value.asText(), 8))
                                : value);
            }
        }
        return object;
    }

    private static int lineOf(Node node) {
        return node.getStartMark().getLine() + 1;
    }

    public static Refusal.Invalid at(int line, String cause) {
        return new Refusal.Invalid("", "Line " + line + ": " + cause);
    }
}
