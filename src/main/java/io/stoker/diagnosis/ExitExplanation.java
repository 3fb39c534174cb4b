package io.stoker.diagnosis;

import io.stoker.logs.LogLine;
import io.stoker.platform.Words;
import io.stoker.runner.Observation;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says in a sentence or two why a driver ended badly. */
public final class ExitExplanation {
    /** How much of the end of the log is searched. */
    public static final int TAIL = 400;

    private static final Pattern EXCEPTION = Pattern.compile(
            "^(?:Exception in thread \"main\" |Caused by: |Error: (?=\\w)|(?=[\\w.$]{0,200}(?:Exception|Error)(?:: |$)))(.+)");

    private ExitExplanation() {}

    public static String of(Observation.Exited exit, List<LogLine> tail) {
        return switch (exit.cause()) {
            case MEMORY_LIMIT ->
                "The driver was killed at its pod's memory limit (OOMKilled). Choose a larger node type, or raise spark.driver.memoryOverhead.";
            case DISRUPTION -> "The driver's pod was stopped from outside. " + exit.detail();
            case BACKSTOP -> "Kubernetes stopped the driver, which had outlasted its maximum duration.";
            case ITSELF ->
                lastException(tail)
                                .map(line -> Words.sentence(Words.shorten(line, 400)) + " ")
                                .orElse("")
                        + meaning(exit.code());
        };
    }

    private static String meaning(int code) {
        return "The driver exited with code " + code
                + switch (code) {
                    case 11 -> ", because too many executors failed.";
                    case 52 -> ", because it ran out of heap.";
                    case 101 -> ", because its main class was not found.";
                    default -> ".";
                };
    }

    private static Optional<String> lastException(List<LogLine> tail) {
        return tail.stream()
                .map(line -> EXCEPTION.matcher(line.text()))
                .filter(Matcher::find)
                .map(found -> found.group(1).replace('\0', ' '))
                .reduce((earlier, later) -> later);
    }
}
