package io.stoker.reconcile;

import io.stoker.catalog.Cluster;
import io.stoker.catalog.Clusters;
import io.stoker.platform.DataFolder;
import io.stoker.platform.Installation;
import io.stoker.platform.Settings;
import io.stoker.runner.LookAgain;
import io.stoker.runner.Runner;
import io.stoker.runner.Runners;
import io.stoker.runner.Unreachable;
import io.stoker.runner.kubernetes.KubernetesRunner;
import io.stoker.runner.local.LocalRunner;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** A runner for each configured cluster. */
@Component
class ConfiguredRunners implements Runners, AutoCloseable {
    private final Map<String, Runner> runners = new LinkedHashMap<>();

    ConfiguredRunners(
            Clusters clusters,
            Installation installation,
            DataFolder data,
            Settings settings,
            Environment environment,
            ApplicationEventPublisher events,
            Clock clock) {
        Consumer<String> changed = runId -> events.publishEvent(new LookAgain(runId));
        for (Cluster cluster : clusters.all()) {
            runners.put(
                    cluster.name(),
                    cluster instanceof Cluster.Kubernetes kubernetes
                            ? new KubernetesRunner(kubernetes, installation.id(), changed, clock)
                            : new LocalRunner(data, settings, environment, changed, clock));
        }
    }

    @Override
    public Runner of(String cluster) {
        return Optional.ofNullable(runners.get(cluster))
                .orElseThrow(() -> new Unreachable("The cluster " + cluster + " is no longer configured.", null));
    }

    @Override
    public Map<String, Runner> all() {
        return Map.copyOf(runners);
    }

    @Override
    public void close() {
        runners.values().forEach(Runner::close);
    }
}
