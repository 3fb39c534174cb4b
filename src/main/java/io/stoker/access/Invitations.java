package io.stoker.access;

import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;

interface Invitations extends JpaRepository<Invitation, String> {
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Invitation> findByHashAndExpiresAtAfter(String hash, Instant now);

    List<Invitation> findByDomainNameAndExpiresAtAfterOrderByExpiresAt(String domain, Instant now);

    void deleteByExpiresAtBefore(Instant now);
}
