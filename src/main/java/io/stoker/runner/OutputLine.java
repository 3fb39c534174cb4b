package io.stoker.runner;

import java.time.Instant;

/** One line that a process wrote. A cut line was longer than a feed keeps. */
public record OutputLine(Instant time, String text, boolean cut) {}
