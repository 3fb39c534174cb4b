package io.stoker.platform;

import java.util.Set;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The address at which people reach this server, without a final slash. */
@Component
public class PublicAddress {
    private final Settings settings;
    private final Environment environment;

    PublicAddress(Settings settings, Environment environment) {
        this.settings = settings;
        this.environment = environment;
    }

    public String get() {
        if (!settings.publicUrl().isBlank()) {
            return settings.publicUrl();
        }
        String bound = environment.getProperty("server.address", "");
        String host = Set.of("", "0.0.0.0", "::").contains(bound)
                ? "localhost"
                : bound.contains(":") ? "[" + bound + "]" : bound;
        return "http://" + host + ":" + environment.getProperty("local.server.port", "8080");
    }

    public String ofRun(String domain, String runId) {
        return get() + "/domains/" + domain + "/runs/" + runId;
    }
}
