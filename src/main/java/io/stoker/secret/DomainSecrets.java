package io.stoker.secret;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

interface DomainSecrets extends JpaRepository<DomainSecret, String> {
    Optional<DomainSecret> findByDomainNameAndName(String domain, String name);

    List<DomainSecret> findByDomainNameAndNameIn(String domain, Collection<String> names);

    @Query("select name from DomainSecret where domainName = :domain order by name")
    List<String> names(String domain);
}
