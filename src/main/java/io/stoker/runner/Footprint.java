package io.stoker.runner;

import io.stoker.launch.PodSize;
import java.util.Map;

/** The least that a run needs in order to work: its driver and its minimum of executors. */
public record Footprint(Map<Resource, Long> driver, Map<Resource, Long> executor, int executors) {
    public long total(Resource resource) {
        return of(resource, 1, executors);
    }

    public long of(Resource resource, int driverCount, int executorCount) {
        return driverCount * driver.getOrDefault(resource, 0L) + executorCount * executor.getOrDefault(resource, 0L);
    }

    public static Map<Resource, Long> of(PodSize size) {
        return Map.of(
                Resource.CPU,
                size.cpuMillis(),
                Resource.CPU_LIMIT,
                Math.max(size.cpuMillis(), size.cpuLimitMillis()),
                Resource.MEMORY,
                size.memory(),
                Resource.MEMORY_LIMIT,
                size.memory(),
                Resource.PODS,
                1L);
    }
}
