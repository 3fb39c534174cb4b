package io.stoker.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What a driver's own web server answered. Links in it start with the prefix that was asked for. */
@SuppressWarnings("ArrayRecordComponent") // Pages are never compared.
public record DriverPage(int status, String contentType, Optional<String> redirect, byte[] body) {
    public static final int LARGEST = 32 << 20;
    public static final Duration PATIENCE = Duration.ofSeconds(20);

    /** The target is a path and query that are already encoded. Spark starts its links with the prefix. */
    public record Request(int port, String target, String prefix) {}

    public boolean isText() {
        return contentType.startsWith("text/html")
                || contentType.contains("json")
                || contentType.startsWith("text/plain");
    }

    public DriverPage rewritten(UnaryOperator<String> change) {
        return isText()
                ? new DriverPage(
                        status,
                        contentType,
                        redirect,
                        change.apply(new String(body, UTF_8)).getBytes(UTF_8))
                : this;
    }
}
