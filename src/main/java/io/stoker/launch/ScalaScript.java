package io.stoker.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;

/** Runs a job's Scala script in Spark's shell, by way of {@code scala/run-script.scala}. */
final class ScalaScript {
    /** Tells the runner where the script and its arguments are. */
    static final String FOLDER_PROPERTY = "spark.stoker.scriptFolder";

    static final String FOLDER = "script";

    private ScalaScript() {}

    static List<RunFile> files(String script, List<String> arguments) {
        return List.of(
                new RunFile(
                        FOLDER + "/run-script.scala",
                        Optional.empty(),
                        () -> requireNonNull(ScalaScript.class.getResourceAsStream("/scala/run-script.scala"))),
                // Reached only if the runner itself does not compile, when the shell would otherwise end with 0.
                RunFile.of(FOLDER + "/fail.scala", "System.exit(1)\n".getBytes(UTF_8)),
                RunFile.of(
                        FOLDER + "/script.scala",
                        script.replaceFirst("^\uFEFF", "").getBytes(UTF_8)),
                RunFile.of(
                        FOLDER + "/arguments",
                        arguments.stream()
                                .map(argument -> argument + "\0")
                                .collect(joining())
                                .getBytes(UTF_8)));
    }

    static List<String> command(String filesFolder) {
        String folder = filesFolder + "/" + FOLDER;
        return List.of(
                "--class",
                "org.apache.spark.repl.Main",
                "spark-shell",
                "-usejavacp",
                "-I",
                folder + "/run-script.scala",
                "-I",
                folder + "/fail.scala");
    }
}
