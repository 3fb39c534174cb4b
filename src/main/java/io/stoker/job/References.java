package io.stoker.job;

import static java.util.stream.Collectors.toSet;

import io.stoker.definition.JobDefinition;
import io.stoker.platform.Dependents;
import java.util.Arrays;
import java.util.Set;

/** What a definition refers to by name in its domain. */
final class References {
    private References() {}

    static Set<String> in(JobDefinition job, Dependents.Kind kind) {
        return switch (kind) {
            case SECRET -> job.config().secretNames();
            case CONNECTOR -> Set.copyOf(job.config().connectors());
            case FILE -> Set.of();
        };
    }

    static Set<String> keys(JobDefinition job) {
        return Arrays.stream(Dependents.Kind.values())
                .flatMap(kind -> in(job, kind).stream().map(kind::key))
                .collect(toSet());
    }
}
