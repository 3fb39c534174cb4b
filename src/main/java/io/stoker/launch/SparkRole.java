package io.stoker.launch;

import io.stoker.definition.Advanced;
import java.util.Locale;

/** The two kinds of process in a Spark application. */
public enum SparkRole {
    DRIVER,
    EXECUTOR;

    /** As Spark spells it in properties and labels. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** For example {@code spark.driver.memory}. */
    public String property(String name) {
        return "spark." + word() + "." + name;
    }

    public String kubernetesProperty(String name) {
        return "spark.kubernetes." + word() + "." + name;
    }

    /** Starts the properties that set this role's environment variables. */
    public String variablePrefix() {
        return this == DRIVER ? "spark.kubernetes.driverEnv." : "spark.executorEnv.";
    }

    public String containerName() {
        return "spark-kubernetes-" + word();
    }

    public String podSettings(Advanced advanced) {
        return this == DRIVER ? advanced.driverPod() : advanced.executorPod();
    }
}
