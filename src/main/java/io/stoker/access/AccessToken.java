package io.stoker.access;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

/** A user's credential for the API. Only its hash is stored. */
@Entity
public class AccessToken {
    @Id
    private String hash;

    private String accountName;
    private String name;
    private Instant createdAt;

    protected AccessToken() {}

    AccessToken(String hash, Caller owner, String name, Instant createdAt) {
        this.hash = hash;
        this.accountName = owner.name();
        this.name = name;
        this.createdAt = createdAt;
    }

    Caller owner() {
        return new Caller(accountName);
    }

    public String name() {
        return name;
    }

    public Instant createdAt() {
        return createdAt;
    }
}
