package io.stoker.definition;

/** What a job is called, where it runs and as whom. Saving fills in an empty cluster, namespace or user. */
public record General(
        String name, String description, String bundleId, String cluster, String namespace, String jobUser) {
    public General withName(String other) {
        return new General(other, description, bundleId, cluster, namespace, jobUser);
    }
}
