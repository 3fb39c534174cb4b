package io.stoker.access;

import jakarta.persistence.Embeddable;
import java.time.Instant;

/** Who last wrote something that shapes runs. Unless its domain has local runs, only an administrator's work may shape one. */
@Embeddable
public record Authorship(String updatedBy, Instant updatedAt, boolean byAdministrator) {}
