package io.stoker.ui.runs;

import io.stoker.run.RunStatus;
import java.util.List;

/** The states by which lists are filtered. */
public enum StateChoice {
    WAITING,
    RUNNING,
    COMPLETED,
    FAILED,
    ABORTED;

    public List<RunStatus> statuses() {
        return switch (this) {
            case WAITING -> List.of(RunStatus.ENQUEUED, RunStatus.SUBMITTED);
            case RUNNING -> List.of(RunStatus.RUNNING, RunStatus.ABORTING);
            case COMPLETED -> List.of(RunStatus.COMPLETED);
            case FAILED -> List.of(RunStatus.FAILED);
            case ABORTED -> List.of(RunStatus.ABORTED);
        };
    }
}
