package io.stoker.catalog;

import io.fabric8.kubernetes.client.Config;
import java.util.List;

/** A place where jobs run. */
public sealed interface Cluster {
    String DEFAULT = "default";
    String LOCAL = "local";

    String name();

    /** The namespaces granted to the domain {@code default}. */
    List<String> namespaces();

    /** The server's own machine. */
    record Local() implements Cluster {
        @Override
        public String name() {
            return LOCAL;
        }

        @Override
        public List<String> namespaces() {
            return List.of("default");
        }
    }

    /** A Kubernetes cluster, with the service accounts that jobs may name. */
    record Kubernetes(String name, Config connection, List<String> namespaces, List<String> serviceAccounts)
            implements Cluster {
        /** Made by {@code deploy/job-namespace.yaml}, with the right to start executors. */
        public static final String DRIVER_ACCOUNT = "stoker-driver";

        /** Made by {@code deploy/job-namespace.yaml}, with no rights. */
        public static final String EXECUTOR_ACCOUNT = "stoker-executor";

        /** Leaves out the connection, which holds credentials. */
        @Override
        public String toString() {
            return name;
        }
    }
}
