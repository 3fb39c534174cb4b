package io.stoker.reconcile;

import static java.util.stream.Collectors.toMap;

import io.stoker.platform.Loop;
import io.stoker.run.RunStore;
import io.stoker.runner.LookAgain;
import io.stoker.runner.Runner;
import io.stoker.runner.Runners;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/**
 * Gives each run one worker at a time, when something may have changed or a deadline has come. Submissions have
 * workers of their own, so that a burst of them never delays a status.
 */
@Component
class Reconciler implements Loop, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Reconciler.class);
    private static final Duration SWEEP = Duration.ofSeconds(5);
    private static final int WORKERS = 6;

    private final RunStore store;
    private final RunSteps steps;
    private final Runners runners;
    private final Clock clock;
    private final ExecutorService statusWorkers = workers("status-");
    private final ExecutorService submissionWorkers = workers("submit-");

    /** The runs that have a worker, and for each whether it was woken again meanwhile. */
    private final Map<String, Boolean> busy = new ConcurrentHashMap<>();

    private final Map<String, Instant> deadlines = new ConcurrentHashMap<>();
    private Map<String, Long> versions = Map.of();
    private volatile boolean leading;

    Reconciler(RunStore store, RunSteps steps, Runners runners, Clock clock) {
        this.store = store;
        this.steps = steps;
        this.runners = runners;
        this.clock = clock;
    }

    /** Finds what other replicas have changed, and what is due. */
    @Override
    public synchronized void pass() {
        leading = true;
        Instant now = clock.instant();
        Map<String, Long> current =
                store.unsettled().stream().collect(toMap(RunStore.Stamp::id, RunStore.Stamp::version));
        current.forEach((runId, version) -> {
            boolean due = !busy.containsKey(runId) && !now.isBefore(deadlines.getOrDefault(runId, Instant.MIN));
            if (due || !version.equals(versions.get(runId))) {
                wake(runId);
            }
        });
        versions.keySet().stream().filter(runId -> !current.containsKey(runId)).forEach(this::wake);
        versions = current;
    }

    @Override
    public Duration pause() {
        return Duration.ofMillis(400);
    }

    @TransactionalEventListener(fallbackExecution = true)
    void on(LookAgain event) {
        wake(event.runId());
    }

    private void wake(String runId) {
        if (leading && !busy.merge(runId, false, (wokenAgain, first) -> true)) {
            statusWorkers.execute(() -> work(runId, false));
        }
    }

    private void work(String runId, boolean maySubmit) {
        busy.put(runId, false);
        Next next = stepSafely(runId, maySubmit);
        switch (next.when()) {
            case NOW -> statusWorkers.execute(() -> work(runId, false));
            case SUBMIT -> submissionWorkers.execute(() -> work(runId, true));
            case LATER, NEVER -> {
                Instant sweep = clock.instant().plus(SWEEP);
                deadlines.compute(
                        runId,
                        (id, old) -> next.when() == Next.When.NEVER
                                ? null
                                : next.deadline().isBefore(sweep) ? next.deadline() : sweep);
                if (!busy.remove(runId, false)) {
                    statusWorkers.execute(() -> work(runId, false));
                }
            }
        }
    }

    private Next stepSafely(String runId, boolean maySubmit) {
        try {
            return leading ? steps.step(runId, maySubmit) : Next.NEVER;
        } catch (RuntimeException e) {
            LOG.warn("Run {} could not be moved on, and will be tried again", runId, e);
            return Next.by(Instant.MAX);
        }
    }

    @Override
    public synchronized void standDown() {
        leading = false;
        versions = Map.of();
        deadlines.clear();
        steps.forgetAll();
        runners.all().values().forEach(Runner::standDown);
    }

    @Override
    public void close() throws InterruptedException {
        leading = false;
        for (ExecutorService workers : List.of(submissionWorkers, statusWorkers)) {
            workers.shutdown();
            workers.awaitTermination(5, TimeUnit.SECONDS);
        }
    }

    private static ExecutorService workers(String name) {
        CustomizableThreadFactory threads = new CustomizableThreadFactory(name);
        threads.setDaemon(true);
        return new ThreadPoolExecutor(
                WORKERS,
                WORKERS,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                threads,
                new ThreadPoolExecutor.DiscardPolicy());
    }
}
