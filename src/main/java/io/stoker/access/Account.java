package io.stoker.access;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A user. */
@Entity
class Account {
    @Id
    private String name;

    private @Nullable String passwordHash;
    private boolean administrator;

    protected Account() {}

    String name() {
        return name;
    }

    Optional<String> passwordHash() {
        return Optional.ofNullable(passwordHash);
    }

    boolean isAdministrator() {
        return administrator;
    }

    void changePassword(String hash) {
        passwordHash = hash;
    }
}
