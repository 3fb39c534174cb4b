package io.stoker.launch;

/**
 * One Spark container. Memory is in MiB.
 *
 * @param cores the task slots, which need not match the CPU requested
 * @param cpuLimitMillis 0 for no limit
 * @param extra off-heap and PySpark memory, which Spark adds to an executor's pod
 */
public record PodSize(int cores, long cpuMillis, long cpuLimitMillis, long heap, long overhead, long extra) {
    public long memory() {
        return heap + overhead + extra;
    }
}
