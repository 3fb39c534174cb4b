package io.stoker.logs;

import io.stoker.launch.AttemptId;
import io.stoker.runner.LogFeed;
import io.stoker.runner.OutputLine;
import io.stoker.runner.Runner;
import io.stoker.secret.Masker;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Copies one driver's output into the store, and picks up where the store left off after any break. */
final class Follower {
    private static final Duration RETRY = Duration.ofSeconds(1);

    private static final Duration LONGEST_DRAIN = Duration.ofSeconds(10);
    private static final int BATCHES_PER_TURN = 32;

    private final AttemptId id;
    /** Asked for each time, since new credentials for the cluster bring a new runner. */
    private final Supplier<Runner> runner;

    private final LogStore store;
    private final Masker masker;
    private final Consumer<String> reader;
    private final Clock clock;
    private final List<OutputLine> unstored = new ArrayList<>();

    private @Nullable LogFeed feed;
    private Overlap overlap = new Overlap(Position.START);
    private Position position = Position.START;
    private int chunks = -1;
    private Instant lastSign = Instant.EPOCH;
    private boolean endedCleanly;
    private boolean done;

    Follower(
            AttemptId id,
            Supplier<Runner> runner,
            LogStore store,
            Masker masker,
            Consumer<String> reader,
            Clock clock) {
        this.id = id;
        this.runner = runner;
        this.store = store;
        this.masker = masker;
        this.reader = reader;
        this.clock = clock;
    }

    /** Stores what has arrived, and opens again a log that has been silent for that long. Waits for nothing but the database. */
    synchronized void turn(Duration silence) {
        if (!done && feed == null && clock.instant().isAfter(lastSign.plus(RETRY))) {
            open(true);
        }
        int batches = 0;
        while (batches++ < BATCHES_PER_TURN && take(Duration.ZERO)) {
            // A busy log gets several batches, and then gives way to the others.
        }
        if (feed != null && feed.isReplayed() && clock.instant().isAfter(lastSign.plus(silence))) {
            disconnect();
        }
    }

    /** Reads to the end of a driver that has ended, and says whether that end was reached. */
    synchronized boolean drain(boolean podRemains) {
        loadPosition();
        if (done) {
            return true;
        }
        takeAll(podRemains ? Duration.ZERO : Duration.ofSeconds(2));
        if (podRemains || !endedCleanly) {
            // A followed log that ended cleanly may only have been rotated, or closed by a proxy.
            open(false);
            takeAll(feed != null && feed.isReplayed() ? Duration.ofSeconds(10) : Duration.ofSeconds(1));
        }
        return endedCleanly;
    }

    synchronized void reconnect() {
        if (!done) {
            open(true);
        }
    }

    /** Marks the log complete, with a last line of Stoker's if some may be missing. */
    synchronized void complete(boolean whole) {
        loadPosition();
        if (!done) {
            if (!whole) {
                unstored.add(notice("The end of this log could not be read, so lines may be missing."));
            }
            flush(true);
        }
        close();
    }

    synchronized void close() {
        done = true;
        disconnect();
    }

    private void loadPosition() {
        if (chunks < 0) {
            Optional<PodLog> stored = store.find(id.driverName());
            position = stored.map(PodLog::position).orElse(Position.START);
            chunks = stored.map(PodLog::chunkCount).orElse(0);
            done |= stored.filter(PodLog::isComplete).isPresent();
        }
    }

    private void open(boolean follow) {
        disconnect();
        loadPosition();
        feed = runner.get().driverLog(id, position.rewound(), follow);
        overlap = new Overlap(feed.isReplayed() ? position : Position.START);
        endedCleanly = false;
    }

    private void disconnect() {
        if (feed != null) {
            feed.close();
            feed = null;
        }
        lastSign = clock.instant();
    }

    private void takeAll(Duration patience) {
        // A driver that is still running might never fall silent.
        long deadline = System.nanoTime() + LONGEST_DRAIN.toNanos();
        while (take(patience) && deadline - System.nanoTime() > 0) {
            // Each call stores a batch.
        }
    }

    /** Says whether any lines came. */
    private boolean take(Duration patience) {
        // While the database fails, nothing more is taken, and the feed holds its producer back.
        flush(false);
        LogFeed source = feed;
        if (source == null) {
            return false;
        }
        List<OutputLine> lines = source.take(patience);
        lines.forEach(this::accept);
        if (source.isSpent()) {
            endedCleanly = !source.isBroken();
            disconnect();
        } else if (!lines.isEmpty()) {
            lastSign = clock.instant();
        }
        flush(false);
        return !lines.isEmpty();
    }

    private void accept(OutputLine line) {
        Overlap.Verdict verdict = overlap.judge(line.time());
        if (verdict == Overlap.Verdict.SKIP) {
            return;
        }
        if (verdict == Overlap.Verdict.KEEP_AFTER_GAP) {
            unstored.add(
                    notice("The node rotated this log while it was not being read, so lines may be missing here."));
        }
        position = position.after(line.time());
        OutputLine masked = masked(line, masker);
        unstored.add(masked);
        reader.accept(masked.text());
    }

    private void flush(boolean last) {
        if (unstored.isEmpty() && !last) {
            return;
        }
        chunks = store.append(id, id.driverName(), chunks, unstored, position, last)
                .map(PodLog::chunkCount)
                .orElse(-1);
        unstored.clear();
        if (chunks < 0) {
            // Another replica got further. The next feed starts from its position.
            endedCleanly = false;
            disconnect();
        }
    }

    private OutputLine notice(String text) {
        return new OutputLine(position.repeats() == 0 ? clock.instant() : position.time(), "[Stoker] " + text, false);
    }

    static OutputLine masked(OutputLine line, Masker masker) {
        return new OutputLine(
                line.time(),
                line.cut()
                        ? masker.maskCutText(line.text()) + " [Stoker] The rest of this line is left out."
                        : masker.mask(line.text()),
                false);
    }
}
