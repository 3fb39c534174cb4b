package io.stoker.schedule;

import io.stoker.job.Job;

/** Published inside the transaction that records the times as missed. */
public record MissedTimes(Job job, DueTime due) {}
