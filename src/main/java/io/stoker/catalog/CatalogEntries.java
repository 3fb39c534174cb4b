package io.stoker.catalog;

import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;

interface CatalogEntries extends JpaRepository<CatalogEntry, String> {
    List<CatalogEntry> findByKindOrderById(String kind);
}
