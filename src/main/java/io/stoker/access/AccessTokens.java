package io.stoker.access;

import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;

interface AccessTokens extends JpaRepository<AccessToken, String> {
    List<AccessToken> findByAccountNameOrderByName(String accountName);

    Optional<AccessToken> findByAccountNameAndName(String accountName, String name);
}
