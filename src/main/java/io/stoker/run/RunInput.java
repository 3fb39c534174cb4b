package io.stoker.run;

import io.stoker.launch.Provision;
import io.stoker.platform.StoredJson;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;

/** The exact definition that a run runs, kept apart so that lists do not load it. */
@Entity
class RunInput {
    @Id
    private String runId;

    private byte[] sealedDefinition;
    /** With the connectors as they were then. */
    private byte[] sealedEffective;

    private String provision;

    /** What was asked for, to tell a repeated request from another with the same idempotency key. */
    private byte[] sealedOverrides;

    protected RunInput() {}

    RunInput(
            String runId,
            byte[] sealedDefinition,
            byte[] sealedEffective,
            Provision provision,
            byte[] sealedOverrides) {
        this.runId = runId;
        this.sealedDefinition = sealedDefinition;
        this.sealedEffective = sealedEffective;
        this.provision = StoredJson.write(provision);
        this.sealedOverrides = sealedOverrides;
    }

    byte[] sealedDefinition() {
        return sealedDefinition;
    }

    byte[] sealedEffective() {
        return sealedEffective;
    }

    Provision provision() {
        return StoredJson.read(provision, Provision.class);
    }

    byte[] sealedOverrides() {
        return sealedOverrides;
    }
}
