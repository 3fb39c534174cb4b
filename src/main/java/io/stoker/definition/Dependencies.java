package io.stoker.definition;

import java.util.List;

/** What Spark fetches before the program starts. */
public record Dependencies(
        List<String> jars,
        List<String> files,
        List<String> pyFiles,
        List<String> packages,
        List<String> excludePackages,
        List<String> repositories) {
    public static final Dependencies NONE =
            new Dependencies(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());
}
