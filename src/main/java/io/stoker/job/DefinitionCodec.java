package io.stoker.job;

import io.stoker.definition.JobDefinition;
import io.stoker.platform.StoredJson;
import io.stoker.secret.Vault;
import org.springframework.stereotype.Component;

/** The stored form of a definition: versioned JSON, encrypted whole so that no field can be forgotten. */
@Component
public class DefinitionCodec {
    private static final int FORMAT = 1;

    private final Vault vault;

    record Stored(int format, JobDefinition definition) {}

    DefinitionCodec(Vault vault) {
        this.vault = vault;
    }

    public byte[] seal(JobDefinition definition) {
        return vault.seal(StoredJson.write(new Stored(FORMAT, definition)));
    }

    public JobDefinition open(byte[] sealed) {
        Stored stored = StoredJson.read(vault.open(sealed), Stored.class);
        if (stored.format() != FORMAT) {
            throw new IllegalStateException(
                    "This definition was stored by a newer Stoker, in format " + stored.format());
        }
        return stored.definition();
    }
}
