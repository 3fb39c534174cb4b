package io.stoker.definition;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;

/** A tag for finding jobs and runs, which is also a label on their pods. */
public record ResourceTag(String key, String value) {
    /** The searchable column form, {@code ,a=b,c=d,}. A label cannot hold a comma or an equals sign. */
    public static String toColumn(List<ResourceTag> tags) {
        return tags.stream().map(tag -> tag + ",").collect(joining("", ",", ""));
    }

    public static List<ResourceTag> fromColumn(String column) {
        return Arrays.stream(column.split(",", -1))
                .filter(pair -> !pair.isEmpty())
                .map(pair -> pair.split("=", 2))
                .map(pair -> new ResourceTag(pair[0], pair[1]))
                .toList();
    }

    /** The text to look for in the column, given {@code key=value} or a key alone. */
    public static String inColumn(String tag) {
        return tag.isEmpty() ? "" : "," + tag + (tag.contains("=") ? "," : "=");
    }

    @Override
    public String toString() {
        return key + "=" + value;
    }
}
