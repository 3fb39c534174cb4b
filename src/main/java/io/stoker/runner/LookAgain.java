package io.stoker.runner;

/** Something about a run may have changed. The event says nothing more. */
public record LookAgain(String runId, String cluster) {}
