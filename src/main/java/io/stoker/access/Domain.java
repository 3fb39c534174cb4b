package io.stoker.access;

import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.MapKeyColumn;
import java.util.Map;
import java.util.Optional;

/** A team, with its members. */
@Entity
class Domain {
    @Id
    private String name;

    @ElementCollection(fetch = FetchType.EAGER)
    @CollectionTable(name = "domain_member", joinColumns = @JoinColumn(name = "domain_name"))
    @MapKeyColumn(name = "account_name")
    @Column(name = "role")
    @Enumerated(EnumType.STRING)
    private Map<String, Role> members;

    protected Domain() {}

    String name() {
        return name;
    }

    Optional<Role> roleOf(Caller caller) {
        return Optional.ofNullable(members.get(caller.name()));
    }
}
