package io.stoker.schedule;

import io.stoker.platform.Ids;
import io.stoker.run.Run;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One time of a backfill, and its latest run. */
@Entity
class BackfillSlot {
    @Id
    private String id;

    @Column
    private String backfillId;

    private Instant dueTime;

    @Column
    private @Nullable String runId;

    /** Whether a run is still to be started for it. */
    @Column
    private boolean wanted = true;

    protected BackfillSlot() {}

    BackfillSlot(Backfill backfill, Instant dueTime) {
        this.id = Ids.next();
        this.backfillId = backfill.id();
        this.dueTime = dueTime;
    }

    Instant dueTime() {
        return dueTime;
    }

    void fill(Run run) {
        runId = run.id();
        wanted = false;
    }
}
