package io.stoker.reconcile;

import io.stoker.logs.LogCapture;
import io.stoker.platform.Loop;
import io.stoker.queue.Admissions;
import io.stoker.run.RunStore;
import io.stoker.schedule.BackfillLoop;
import io.stoker.schedule.Scheduler;
import java.util.List;
import java.util.Set;

/** Turns the background loops by hand. */
public final class Loops {
    private final RunStore store;
    private final RunSteps steps;
    private final Janitor janitor;
    private final List<Loop> others;

    Loops(
            RunStore store,
            RunSteps steps,
            Janitor janitor,
            Scheduler scheduler,
            BackfillLoop backfills,
            Admissions admissions,
            LogCapture capture) {
        this.store = store;
        this.steps = steps;
        this.janitor = janitor;
        this.others = List.of(scheduler, backfills, admissions, capture);
    }

    /** Goes on until nothing more happens without time passing. */
    public void settle() {
        List<RunStore.Stamp> before;
        do {
            before = store.unsettled();
            others.forEach(Loop::pass);
            store.unsettled().forEach(run -> advance(run.id()));
        } while (!Set.copyOf(before).equals(Set.copyOf(store.unsettled())));
    }

    public void advance(String runId) {
        Next next;
        do {
            next = steps.step(runId, true);
        } while (next.equals(Next.NOW) || next.equals(Next.SUBMIT));
    }

    public void sweep() {
        janitor.pass();
    }

    /** Loses all that is in memory, as a restart does. */
    public void forget() {
        steps.forgetAll();
    }
}
