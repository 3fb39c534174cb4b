package io.stoker.definition;

import java.util.List;
import java.util.stream.Stream;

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

    public Dependencies withJars(List<String> other) {
        return new Dependencies(other, files, pyFiles, packages, excludePackages, repositories);
    }

    public Dependencies withPyFiles(List<String> other) {
        return new Dependencies(jars, files, other, packages, excludePackages, repositories);
    }

    Stream<String> all() {
        return Stream.of(jars, files, pyFiles, packages, excludePackages, repositories)
                .flatMap(List::stream);
    }
}
