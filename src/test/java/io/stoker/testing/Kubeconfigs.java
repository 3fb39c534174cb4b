package io.stoker.testing;

/** Kubeconfigs for clusters that do not exist. */
public final class Kubeconfigs {
    public static final String PLAIN = of("{server: \"https://other.invalid\"}", "{token: cluster-token}");

    private Kubeconfigs() {}

    public static String of(String cluster, String user) {
        return "{current-context: c, contexts: [{name: c, context: {cluster: c, user: u}}], clusters: [{name: c, cluster: "
                + cluster + "}], users: [{name: u, user: " + user + "}]}";
    }
}
