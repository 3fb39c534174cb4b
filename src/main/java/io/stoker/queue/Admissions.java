package io.stoker.queue;

import io.stoker.catalog.Place;
import io.stoker.platform.Loop;
import io.stoker.platform.Settings;
import io.stoker.platform.Words;
import io.stoker.run.Run;
import io.stoker.run.RunLedger;
import io.stoker.run.RunStore;
import io.stoker.runner.Footprint;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Admits waiting runs in their order, for as long as the next one fits. */
@Component
public class Admissions implements Loop {
    private static final String BEHIND = "Waiting for its turn, behind other runs.";

    private final RunStore runs;
    private final RunLedger ledger;
    private final QueueSurvey survey;
    private final NamespaceQueues queues;
    private final TransactionTemplate transaction;
    private final Duration maxWait;
    private final Clock clock;

    Admissions(
            RunStore runs,
            RunLedger ledger,
            QueueSurvey survey,
            NamespaceQueues queues,
            TransactionTemplate transaction,
            Settings settings,
            Clock clock) {
        this.runs = runs;
        this.ledger = ledger;
        this.survey = survey;
        this.queues = queues;
        this.transaction = transaction;
        this.maxWait = settings.queue().maxWait();
        this.clock = clock;
    }

    @Override
    public void pass() {
        runs.placesWithQueue().forEach(this::admitAt);
    }

    @Override
    public Duration pause() {
        return Duration.ofSeconds(1);
    }

    private void admitAt(Place place) {
        QueueSurvey.Snapshot snapshot = survey.of(place);
        Room room = snapshot.room();
        // A run that does not fit holds up those behind it, or small runs would starve a large one.
        boolean blocked = false;
        for (Lanes.Turn<Run> turn : snapshot.waiting()) {
            Run run = turn.entry();
            Footprint footprint = run.terms().footprint();
            Optional<String> never = room.neverFits(footprint);
            Optional<String> wait = snapshot.outage().isPresent()
                    ? snapshot.outage()
                    : blocked ? Optional.of(BEHIND) : room.shortage(footprint);
            if (never.isPresent()) {
                ledger.giveUp(run.id(), never.get());
            } else if (wait.isEmpty()) {
                admit(place, turn);
                room = room.after(footprint);
            } else if (clock.instant().isAfter(run.queuedAt().orElseThrow().plus(maxWait))) {
                ledger.giveUp(
                        run.id(),
                        "The run waited " + Words.duration(maxWait) + " in the queue, which is the limit. "
                                + wait.get());
            } else {
                ledger.explain(run, wait.get());
                blocked = true;
            }
        }
    }

    private void admit(Place place, Lanes.Turn<Run> turn) {
        transaction.executeWithoutResult(status -> {
            if (ledger.admit(turn.entry().id())) {
                NamespaceQueue queue = queues.of(place);
                queue.rememberStreak(turn.streakAfter());
                queues.save(queue);
            }
        });
    }
}
