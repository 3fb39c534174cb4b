package io.stoker.runner;

/** One limit on a namespace, and how much of it is taken. */
public record Quota(String source, Resource resource, long limit, long used) {}
