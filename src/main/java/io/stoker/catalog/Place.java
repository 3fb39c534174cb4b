package io.stoker.catalog;

/** A namespace of a cluster. */
public record Place(String cluster, String namespace) {
    @Override
    public String toString() {
        return cluster + " / " + namespace;
    }
}
