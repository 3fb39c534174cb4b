package io.stoker.reconcile;

import io.stoker.diagnosis.Examiner;
import io.stoker.launch.AttemptId;
import io.stoker.run.AttemptLedger;
import io.stoker.run.Diagnosis;
import io.stoker.run.Ending;
import io.stoker.run.Run;
import io.stoker.run.RunStatus;
import io.stoker.runner.Observation;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Records how an attempt ended, with the diagnosis if it failed. */
@Component
class Conclusions {
    private final AttemptLedger attempts;
    private final Examiner examiner;

    Conclusions(AttemptLedger attempts, Examiner examiner) {
        this.attempts = attempts;
        this.examiner = examiner;
    }

    /** The attempt's log must already be stored, and the reason masked. */
    void record(Run run, AttemptId id, Ending ending, Observation.@Nullable Cause cause) {
        Diagnosis diagnosis =
                ending.kind().status() == RunStatus.FAILED ? examiner.examine(run, id, ending, cause) : null;
        attempts.end(id, diagnosis == null ? ending : ending.withReason(diagnosis.summary()), diagnosis);
    }
}
