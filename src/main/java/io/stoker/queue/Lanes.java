package io.stoker.queue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Merges the High and Normal lanes nine to one, each in its own order. */
final class Lanes {
    private static final int HIGH_SHARE = 9;

    private Lanes() {}

    /** An entry in its place, with the streak of High admissions once it is admitted. */
    record Turn<T>(T entry, int streakAfter) {}

    static <T> List<Turn<T>> merge(List<T> inArrivalOrder, Predicate<T> isHigh, int highStreak) {
        Deque<T> high = inArrivalOrder.stream().filter(isHigh).collect(Collectors.toCollection(ArrayDeque::new));
        Deque<T> normal =
                inArrivalOrder.stream().filter(isHigh.negate()).collect(Collectors.toCollection(ArrayDeque::new));
        List<Turn<T>> turns = new ArrayList<>();
        int streak = highStreak;
        while (!high.isEmpty() || !normal.isEmpty()) {
            boolean highsTurn = normal.isEmpty() || (!high.isEmpty() && streak < HIGH_SHARE);
            streak = highsTurn && !normal.isEmpty() ? streak + 1 : 0;
            turns.add(new Turn<>(highsTurn ? high.remove() : normal.remove(), streak));
        }
        return turns;
    }
}
