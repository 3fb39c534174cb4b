package io.stoker.secret;

import io.stoker.platform.Ids;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;

/** A named value that a domain's jobs can refer to. */
@Entity
class DomainSecret {
    @Id
    private String id;

    @Column
    private String domainName;

    private String name;
    private byte[] sealedValue;

    protected DomainSecret() {}

    DomainSecret(String domain, String name, byte[] sealedValue) {
        this.id = Ids.next();
        this.domainName = domain;
        this.name = name;
        this.sealedValue = sealedValue;
    }

    String name() {
        return name;
    }

    byte[] sealedValue() {
        return sealedValue;
    }

    void replace(byte[] sealed) {
        sealedValue = sealed;
    }
}
