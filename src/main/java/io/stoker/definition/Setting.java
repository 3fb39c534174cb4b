package io.stoker.definition;

/** An environment variable or a Spark property. */
public record Setting(String key, String value) {}
