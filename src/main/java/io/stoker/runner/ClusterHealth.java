package io.stoker.runner;

import io.stoker.access.Caller;
import io.stoker.catalog.ClusterService;
import io.stoker.catalog.Place;
import io.stoker.platform.PublicAddress;
import java.util.List;
import org.springframework.stereotype.Service;

/** Tells administrators whether clusters answer and namespaces are prepared. Each call asks the cluster. */
@Service
public class ClusterHealth {
    private final ClusterService clusters;
    private final Runners runners;
    private final PublicAddress address;

    /** Whether a cluster answers, with its version or the cause. */
    public record Answer(boolean reachable, String message) {}

    /** A namespace is prepared if it has no problems. */
    public record Preparation(List<String> problems, List<String> commands) {}

    ClusterHealth(ClusterService clusters, Runners runners, PublicAddress address) {
        this.clusters = clusters;
        this.runners = runners;
        this.address = address;
    }

    public Answer of(Caller caller, String cluster) {
        try {
            return new Answer(
                    true, runners.of(clusters.get(caller, cluster).name()).version());
        } catch (Unreachable outage) {
            return new Answer(false, outage.reason());
        }
    }

    public Preparation of(Caller caller, Place place) {
        String basePod = clusters.namespace(caller, place).basePod();
        try {
            Readiness readiness = runners.of(place.cluster()).readiness(place.namespace(), basePod);
            return new Preparation(
                    readiness.gaps().stream().map(Readiness.Gap::sentence).toList(),
                    readiness.commands(place.namespace(), address.get() + "/deploy/job-namespace.yaml"));
        } catch (Unreachable outage) {
            return new Preparation(List.of(outage.reason()), List.of());
        }
    }
}
