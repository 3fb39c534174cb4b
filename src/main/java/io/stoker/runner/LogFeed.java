package io.stoker.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Turns a process's output into lines. It holds its producer back while a megabyte is waiting to be taken. */
public final class LogFeed implements AutoCloseable {
    public static final int LONGEST_LINE = 256 * 1024;
    private static final int BACKLOG = 1 << 20;

    private final Clock clock;
    private final boolean replayed;
    private final ByteArrayOutputStream partial = new ByteArrayOutputStream();
    private List<OutputLine> lines = new ArrayList<>();
    private int waitingBytes;
    private boolean cut;
    private boolean ended;
    private boolean broken;
    private Runnable resume = () -> {};
    private Runnable cancel = () -> {};

    private LogFeed(Clock clock, boolean replayed) {
        this.clock = clock;
        this.replayed = replayed;
    }

    /** For a stored log whose lines start with their time, and which can be read again. */
    public static LogFeed replayed(Clock clock) {
        return new LogFeed(clock, true);
    }

    /** For output that can be read only once. */
    public static LogFeed live(Clock clock) {
        return new LogFeed(clock, false);
    }

    /** Whether it may repeat lines that an earlier feed gave. */
    public boolean isReplayed() {
        return replayed;
    }

    public synchronized void onClose(Runnable action) {
        cancel = action;
    }

    /** Runs {@code more} once there is room for more. */
    public void offer(List<ByteBuffer> buffers, Runnable more) {
        synchronized (this) {
            buffers.forEach(this::split);
            notifyAll();
            if (waitingBytes >= BACKLOG) {
                resume = more;
                return;
            }
        }
        more.run();
    }

    private void split(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        int start = 0;
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == '\n') {
                keep(bytes, start, i);
                endLine();
                start = i + 1;
            }
        }
        keep(bytes, start, bytes.length);
    }

    private void keep(byte[] bytes, int start, int end) {
        int room = LONGEST_LINE - partial.size();
        partial.write(bytes, start, Math.min(room, end - start));
        cut |= end - start > room;
    }

    private void endLine() {
        String text = partial.toString(UTF_8);
        waitingBytes += partial.size() + 64;
        partial.reset();
        if (text.endsWith("\r")) {
            text = text.substring(0, text.length() - 1);
        }
        if (replayed) {
            addStamped(text);
        } else {
            lines.add(new OutputLine(clock.instant(), text, cut));
        }
        cut = false;
    }

    private void addStamped(String text) {
        int space = Math.max(0, text.indexOf(' '));
        try {
            lines.add(new OutputLine(Instant.parse(text.substring(0, space)), text.substring(space + 1), cut));
        } catch (DateTimeParseException notFromTheContainer) {
            // The kubelet reports "unable to retrieve container logs" in the body of a successful answer.
            broken = true;
        }
    }

    /** A line without its end counts only if the output ended cleanly: after a break, the next feed repeats it whole. */
    public synchronized void end(boolean cleanly) {
        if (cleanly && partial.size() > 0) {
            endLine();
        }
        broken |= !cleanly;
        ended = true;
        notifyAll();
    }

    /** Takes the lines that have arrived, waiting up to the given time for the first. */
    public List<OutputLine> take(Duration patience) {
        List<OutputLine> taken;
        Runnable held;
        synchronized (this) {
            awaitLines(patience);
            taken = lines;
            lines = new ArrayList<>();
            waitingBytes = 0;
            held = resume;
            resume = () -> {};
        }
        held.run();
        return taken;
    }

    private void awaitLines(Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        try {
            while (lines.isEmpty() && !ended && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Nothing is left to take, and nothing more will come. */
    public synchronized boolean isSpent() {
        return ended && lines.isEmpty();
    }

    public synchronized boolean isBroken() {
        return broken;
    }

    @Override
    public void close() {
        Runnable action;
        synchronized (this) {
            action = cancel;
        }
        action.run();
    }
}
