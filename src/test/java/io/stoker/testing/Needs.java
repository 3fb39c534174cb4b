package io.stoker.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;

/** What some tests need from the machine. Without it they are skipped aloud, or fail if {@code STOKER_TEST_ALL} is set. */
public final class Needs {
    private Needs() {}

    public static String setting(String variable) {
        return present(
                Optional.ofNullable(System.getenv(variable)).filter(value -> !value.isBlank()),
                "the variable " + variable);
    }

    public static Path program(String... names) {
        return present(
                Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                        .flatMap(folder -> Arrays.stream(names).map(name -> Path.of(folder, name)))
                        .filter(Files::isExecutable)
                        .findFirst(),
                names[0] + " on the PATH");
    }

    private static <T> T present(Optional<T> found, String what) {
        if (found.isEmpty()) {
            assertThat(System.getenv("STOKER_TEST_ALL"))
                    .as("STOKER_TEST_ALL forbids skipping, and this test needs " + what)
                    .isNull();
            System.err.println("SKIPPED: a test needs " + what + ". See docs/development.md.");
            Assumptions.abort("Needs " + what);
        }
        return found.get();
    }
}
