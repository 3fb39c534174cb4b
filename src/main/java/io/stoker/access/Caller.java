package io.stoker.access;

/** The signed-in user on whose behalf a service acts. Rights are looked up afresh at each call. */
public record Caller(String name) {}
