package io.stoker.launch;

/** The pods of a run. A single node has no executors. */
public record Sizes(
        PodSize driver,
        PodSize executor,
        int leastExecutors,
        int initialExecutors,
        int mostExecutors,
        boolean autoscaling) {
    /** Stands for dynamic allocation without a stated maximum. */
    public static final int UNBOUNDED = Integer.MAX_VALUE;

    public PodSize of(SparkRole role) {
        return role == SparkRole.DRIVER ? driver : executor;
    }

    public long totalCpuMillis(int executors) {
        return driver.cpuMillis() + executors * executor.cpuMillis();
    }

    public long totalMemory(int executors) {
        return driver.memory() + executors * executor.memory();
    }
}
