package io.stoker.launch;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which attempt of which run, and where it runs. */
public record AttemptId(String cluster, String namespace, String runId, int number) {
    private static final Pattern POD_NAME = Pattern.compile("(stoker-\\w+-\\d+)-(driver|exec-\\d+)");

    /** Starts the name of everything that the attempt makes, whatever the job is called. It is also Spark's app id. */
    public String prefix() {
        return "stoker-" + runId + "-" + number;
    }

    public String driverName() {
        return prefix() + "-driver";
    }

    public static Optional<String> prefixOfPod(String podName) {
        Matcher name = POD_NAME.matcher(podName);
        return name.matches() ? Optional.of(name.group(1)) : Optional.empty();
    }
}
