package io.stoker.run;

import java.time.Duration;

/** Published inside the transaction that records it. */
public sealed interface RunMilestone {
    /** The run is recorded. */
    record Created(Run run) implements RunMilestone {}

    /** The run has left the queue. */
    record Admitted(Duration waited) implements RunMilestone {}

    /** The attempt's result and the ends of its executors are recorded. */
    record AttemptEnded(Run run, Attempt attempt) implements RunMilestone {}
    /** The run's state is final. */
    record Finished(Run run) implements RunMilestone {}
}
