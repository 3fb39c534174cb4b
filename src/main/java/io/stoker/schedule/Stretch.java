package io.stoker.schedule;

import java.time.Instant;

/** Consecutive due times. */
record Stretch(Instant first, Instant last, long count) {
    static Stretch of(Instant time) {
        return new Stretch(time, time, 1);
    }

    Stretch through(Instant later) {
        return new Stretch(first, later, count + 1);
    }
}
