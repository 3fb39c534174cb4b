package io.stoker.access;

import io.stoker.platform.Problems;
import jakarta.persistence.LockModeType;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;

interface Domains extends JpaRepository<Domain, String> {
    /** Changes to a domain's members take turns, so that two owners cannot both leave. */
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Domain getLockedByName(String name);

    default Optional<Domain> named(String name) {
        return Problems.isStorable(name) ? findById(name) : Optional.empty();
    }
}
