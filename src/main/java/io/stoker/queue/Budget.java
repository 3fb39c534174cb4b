package io.stoker.queue;

import io.stoker.runner.Quota;
import io.stoker.runner.Resource;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Stoker's own limit on a namespace. A zero means no limit. */
public record Budget(int cpuMillis, int memoryMib) {
    public static final Budget NONE = new Budget(0, 0);

    List<Quota> limits(ToLongFunction<Resource> used) {
        return Stream.of(
                        new Quota("the budget", Resource.CPU, cpuMillis, used.applyAsLong(Resource.CPU)),
                        new Quota("the budget", Resource.MEMORY, memoryMib, used.applyAsLong(Resource.MEMORY)))
                .filter(quota -> quota.limit() > 0)
                .toList();
    }
}
