package io.stoker.sparkui;

import io.stoker.platform.CannotStart;
import io.stoker.platform.PublicAddress;
import io.stoker.platform.Settings;
import java.net.URI;
import java.util.Optional;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The host that serves Spark UIs and nothing else. Their scripts are the job author's, so it is never the console's. */
@Component
public class SparkUiAddress {
    private static final String ON_LOOPBACK = "spark-ui.localhost";
    private final String configured;
    private final Environment environment;
    private final String host;

    SparkUiAddress(Settings settings, Environment environment, PublicAddress console) {
        this.environment = environment;
        configured = settings.sparkUiUrl();
        String remedy = "Set it to another host name that reaches Stoker, such as https://spark-ui.example.net.";
        if (!configured.isEmpty() && !configured.matches("https?://[A-Za-z0-9.-]+(:\\d+)?")) {
            throw new CannotStart("stoker.spark-ui-url is not a scheme and a host.", remedy, null);
        }
        boolean onLoopback = settings.publicUrl().isBlank()
                && environment.getProperty("server.address", "").matches("127\\..*|localhost|::1");
        host = configured.isEmpty()
                ? (onLoopback ? ON_LOOPBACK : "")
                : String.valueOf(URI.create(configured).getHost());
        if (host.equalsIgnoreCase(URI.create(console.get()).getHost())) {
            throw new CannotStart(
                    "stoker.spark-ui-url has the console's own host name, whose cookies a job could then use.",
                    remedy,
                    null);
        }
    }

    public boolean isHost(String requested) {
        return !host.isEmpty() && host.equalsIgnoreCase(requested.replaceFirst("\\.$", ""));
    }

    Optional<String> get() {
        return host.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        configured.isEmpty()
                                ? "http://" + host + ":" + environment.getProperty("local.server.port", "8080")
                                : configured);
    }
}
