package io.stoker.run;

/** Published inside the transaction that records it. */
public sealed interface RunMilestone {
    /** The attempt's result and the ends of its executors are recorded. */
    record AttemptEnded(Run run, Attempt attempt) implements RunMilestone {}
    /** The run's state is final. */
    record Finished(Run run) implements RunMilestone {}
}
