package io.stoker.definition;

import io.stoker.catalog.Cluster;
import io.stoker.catalog.Place;

/** What a job is called, where it runs and as whom. Saving fills in an empty cluster, namespace or user. */
public record General(
        String name, String description, String bundleId, String cluster, String namespace, String jobUser) {
    public General withName(String other) {
        return new General(other, description, bundleId, cluster, namespace, jobUser);
    }

    /** The server's own machine is one place, whatever namespace a job names. */
    public Place place() {
        return cluster.equals(Cluster.LOCAL) ? Cluster.Local.PLACE : new Place(cluster, namespace);
    }

    public General withJobUser(String other) {
        return new General(name, description, bundleId, cluster, namespace, other);
    }

    public General withNamespace(String other) {
        return new General(name, description, bundleId, cluster, other, jobUser);
    }
}
