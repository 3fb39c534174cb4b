package io.stoker.logs;

import io.stoker.launch.AttemptId;
import io.stoker.platform.Loop;
import io.stoker.runner.LogFeed;
import io.stoker.runner.OutputLine;
import io.stoker.runner.Runners;
import io.stoker.secret.Masker;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Keeps a follower for each running driver, and gives each its turn. */
@Component
public class LogCapture implements Loop {
    private static final Logger LOG = LoggerFactory.getLogger(LogCapture.class);
    private static final int EXECUTOR_TAIL = 500;

    /** A followed log can fall silent for good when the node rotates it, so a silent one is opened again. */
    private static final Duration SILENCE = Duration.ofSeconds(30);

    private static final int REOPENED_EACH_SECOND = 10;

    private final LogStore store;
    private final Runners runners;
    private final Clock clock;
    private final Map<AttemptId, Follower> followers = new ConcurrentHashMap<>();
    private final Set<AttemptId> draining = ConcurrentHashMap.newKeySet();

    LogCapture(LogStore store, Runners runners, Clock clock) {
        this.store = store;
        this.runners = runners;
        this.clock = clock;
    }

    /** Does nothing if the driver is already followed. The reader is shown each new line, masked. */
    public void follow(AttemptId id, Masker masker, Consumer<String> reader) {
        follower(id, masker, reader);
    }

    /** Reads the rest of an ended driver's log, and says whether its end was reached. */
    public boolean drain(AttemptId id, Masker masker, boolean podRemains) {
        draining.add(id);
        return follower(id, masker, line -> {}).drain(podRemains);
    }

    /** Goes on following a driver that was drained but has not ended. */
    public void resume(AttemptId id) {
        Optional.ofNullable(followers.get(id)).ifPresent(Follower::reconnect);
        draining.remove(id);
    }

    /** Ends the capture. A log that is not whole says so in its last line. */
    public void complete(AttemptId id, boolean whole) {
        Optional.ofNullable(followers.get(id)).ifPresent(follower -> follower.complete(whole));
        forget(id);
    }

    /** Ends the capture of a driver whose cluster no longer answers. */
    public void abandon(AttemptId id, Masker masker) {
        follower(id, masker, line -> {});
        complete(id, false);
    }

    public void forget(AttemptId id) {
        Optional.ofNullable(followers.remove(id)).ifPresent(Follower::close);
        draining.remove(id);
    }

    /** Stores the last lines of an executor, unless they are stored already or cannot be read. */
    public void keepExecutorTail(AttemptId id, String executor, Masker masker) {
        if (store.find(executor).isPresent()) {
            return;
        }
        List<OutputLine> lines = new ArrayList<>();
        try (LogFeed feed = runners.of(id.cluster()).executorLog(id, executor, EXECUTOR_TAIL)) {
            for (List<OutputLine> batch = feed.take(Duration.ofSeconds(5));
                    !batch.isEmpty();
                    batch = feed.take(Duration.ofSeconds(5))) {
                batch.forEach(line -> lines.add(Follower.masked(line, masker)));
            }
        }
        if (!lines.isEmpty()) {
            store.append(id, executor, 0, lines, Position.START, true);
        }
    }

    @Override
    public void pass() {
        Duration silence = Duration.ofSeconds(Math.max(SILENCE.toSeconds(), followers.size() / REOPENED_EACH_SECOND));
        followers.forEach((id, follower) -> {
            try {
                if (!draining.contains(id)) {
                    follower.turn(silence);
                }
            } catch (RuntimeException e) {
                LOG.warn("The log of {} could not be stored, and will be tried again: {}", id.prefix(), e.toString());
            }
        });
    }

    @Override
    public Duration pause() {
        return Duration.ofMillis(250);
    }

    @Override
    public void standDown() {
        followers.keySet().forEach(this::forget);
    }

    private Follower follower(AttemptId id, Masker masker, Consumer<String> reader) {
        return followers.computeIfAbsent(
                id, unused -> new Follower(id, () -> runners.of(id.cluster()), store, masker, reader, clock));
    }
}
