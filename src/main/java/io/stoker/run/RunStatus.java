package io.stoker.run;

import java.util.List;

/** The state of a run. The three final ones never change. */
public enum RunStatus {
    ENQUEUED,
    SUBMITTED,
    RUNNING,
    ABORTING,
    COMPLETED,
    FAILED,
    ABORTED;

    public static final List<RunStatus> ACTIVE = List.of(ENQUEUED, SUBMITTED, RUNNING, ABORTING);

    public boolean isFinal() {
        return this == COMPLETED || this == FAILED || this == ABORTED;
    }
}
