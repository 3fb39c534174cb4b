package io.stoker.runner.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The few variables that a child inherits. The server's settings and secrets are not among them. */
final class ChildEnvironment {
    private static final Set<String> INHERITED = Set.of(
            "PATH",
            "HOME",
            "USER",
            "TMPDIR",
            "TZ",
            "PYTHONPATH",
            "VIRTUAL_ENV",
            "CONDA_PREFIX",
            "PYENV_ROOT",
            "PYENV_VERSION",
            "PYSPARK_PYTHON");

    private ChildEnvironment() {}

    static ProcessBuilder process(List<String> command, Map<String, String> variables) {
        ProcessBuilder process = new ProcessBuilder(command).redirectErrorStream(true);
        process.environment().keySet().retainAll(INHERITED);
        process.environment().put("LANG", "C.UTF-8");
        process.environment().putAll(variables);
        return process;
    }

    /** Runs a short command to its end and returns its output, if it succeeded. */
    static Optional<String> outputOf(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.start();
        var unused = process.onExit().orTimeout(1, TimeUnit.MINUTES).exceptionally(late -> process.destroyForcibly());
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return process.waitFor() == 0 ? Optional.of(output) : Optional.empty();
    }
}
