package io.stoker.schedule;

import io.stoker.platform.Ids;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What became of a due time, or of several in a row that shared one fate. No two rows of a job start at one time. */
@Entity
public class DueTime {
    /** A due time's fate. */
    public enum Outcome {
        STARTED,
        SKIPPED,
        MISSED
    }

    @Id
    private String id;

    private String jobId;
    private Instant firstTime;
    private Instant lastTime;
    private long times;

    @Enumerated(EnumType.STRING)
    private Outcome outcome;

    private String reason;
    private @Nullable String runId;

    protected DueTime() {}

    DueTime(String jobId, Stretch stretch, Outcome outcome, String reason, @Nullable String runId) {
        this.id = Ids.next();
        this.jobId = jobId;
        this.firstTime = stretch.first();
        this.lastTime = stretch.last();
        this.times = stretch.count();
        this.outcome = outcome;
        this.reason = reason;
        this.runId = runId;
    }

    boolean sharesFate(DueTime later) {
        return outcome != Outcome.STARTED
                && outcome == later.outcome
                && reason.equals(later.reason)
                && Objects.equals(runId, later.runId);
    }

    void absorb(DueTime later) {
        lastTime = later.lastTime;
        times += later.times;
    }

    public String id() {
        return id;
    }

    public String jobId() {
        return jobId;
    }

    public Instant time() {
        return firstTime;
    }

    public Instant lastTime() {
        return lastTime;
    }

    public long count() {
        return times;
    }

    public Outcome outcome() {
        return outcome;
    }

    public String reason() {
        return reason;
    }

    /** The run that was started, or the one that was in the way. */
    public Optional<String> runId() {
        return Optional.ofNullable(runId);
    }
}
