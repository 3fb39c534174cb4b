package io.stoker.catalog;

import java.util.List;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;

interface NamespaceGrants extends JpaRepository<NamespaceGrant, String> {
    List<NamespaceGrant> findByDomainNameOrderById(String domain);

    List<NamespaceGrant> findByClusterOrderById(String cluster);

    default Optional<NamespaceGrant> at(Place place) {
        return Names.isDnsLabel(place.cluster()) && Names.isDnsLabel(place.namespace())
                ? findById(NamespaceGrant.idOf(place))
                : Optional.empty();
    }
}
