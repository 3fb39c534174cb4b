package io.stoker.catalog;

import org.springframework.data.jpa.repository.JpaRepository;

interface StoredClusters extends JpaRepository<StoredCluster, String> {}
