package io.stoker.job;

import io.stoker.definition.JobDefinition;

/** A job with its current definition, masked. */
public record SavedJob(Job job, JobDefinition definition) {}
