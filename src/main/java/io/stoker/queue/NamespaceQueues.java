package io.stoker.queue;

import io.stoker.catalog.Place;
import org.springframework.data.jpa.repository.JpaRepository;

interface NamespaceQueues extends JpaRepository<NamespaceQueue, String> {
    default NamespaceQueue of(Place place) {
        return findById(NamespaceQueue.idOf(place)).orElseGet(() -> new NamespaceQueue(place));
    }
}
