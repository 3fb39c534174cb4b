package io.stoker.reconcile;

import java.time.Instant;

/** When a run needs its next step. */
record Next(When when, Instant deadline) {
    /** At once as status work, at once as a submission, by a deadline or on an event, or never. */
    enum When {
        NOW,
        SUBMIT,
        LATER,
        NEVER
    }

    static final Next NOW = new Next(When.NOW, Instant.MIN);
    static final Next SUBMIT = new Next(When.SUBMIT, Instant.MIN);
    static final Next NEVER = new Next(When.NEVER, Instant.MAX);

    static Next by(Instant deadline) {
        return new Next(When.LATER, deadline);
    }
}
