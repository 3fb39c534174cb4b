package io.stoker.logs;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where reading stopped in a pod's log. Standard output and error are stamped separately, so times can repeat and can
 * run slightly backwards; only the order of the lines is dependable.
 *
 * @param repeats how many lines in a row, up to the last, had the last line's time
 * @param latest the latest time of any line so far
 */
record Position(Instant time, int repeats, Instant latest) {
    static final Position START = new Position(Instant.EPOCH, 0, Instant.EPOCH);

    Position after(Instant lineTime) {
        return new Position(
                lineTime, lineTime.equals(time) ? repeats + 1 : 1, lineTime.isAfter(latest) ? lineTime : latest);
    }

    /** From when to ask for the log, so that the answer overlaps what is stored. */
    @Nullable
    Instant rewound() {
        return repeats == 0 ? null : time.minusSeconds(1);
    }

    String encode() {
        return time + " " + repeats + " " + latest;
    }

    static Position decode(String text) {
        String[] parts = text.split(" ", -1);
        return new Position(Instant.parse(parts[0]), Integer.parseInt(parts[1]), Instant.parse(parts[2]));
    }
}
