package io.stoker.job;

import java.time.Instant;

/** Published inside the transaction that holds the job's lock, before the change is made. */
public sealed interface JobEvent {
    /** The schedule is about to change, stop or resume. Times already due belong to the old one. */
    record ScheduleChanging(Job job, Instant at) implements JobEvent {}

    /** A listener may refuse the deletion by throwing. */
    record Deleting(Job job) implements JobEvent {}
}
