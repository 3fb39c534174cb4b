package io.stoker.runner.kubernetes;

import static java.util.Objects.requireNonNullElse;

import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.ResourceQuota;
import io.fabric8.kubernetes.api.model.ResourceRequirements;
import io.stoker.launch.PodSize;
import io.stoker.runner.Footprint;
import io.stoker.runner.Quota;
import io.stoker.runner.Resource;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads ResourceQuotas, and counts pods the way that they do. */
final class Quotas {
    private static final Map<String, Resource> COUNTED = Map.of(
            "cpu",
            Resource.CPU,
            "requests.cpu",
            Resource.CPU,
            "limits.cpu",
            Resource.CPU_LIMIT,
            "memory",
            Resource.MEMORY,
            "requests.memory",
            Resource.MEMORY,
            "limits.memory",
            Resource.MEMORY_LIMIT,
            "pods",
            Resource.PODS,
            "count/pods",
            Resource.PODS);

    private Quotas() {}

    /** A quota with scopes may cover only some of a run's pods, and is left to Kubernetes. */
    static List<Quota> of(List<ResourceQuota> quotas) {
        List<Quota> limits = new ArrayList<>();
        for (ResourceQuota quota : quotas) {
            if (quota.getSpec().getScopeSelector() != null
                    || !Set.of("NotBestEffort").containsAll(quota.getSpec().getScopes())) {
                continue;
            }
            Map<String, Quantity> used =
                    quota.getStatus() == null ? Map.of() : quota.getStatus().getUsed();
            quota.getSpec().getHard().forEach((name, hard) -> {
                Resource resource = COUNTED.get(name);
                if (resource != null) {
                    limits.add(new Quota(
                            "the quota " + quota.getMetadata().getName(),
                            resource,
                            amount(resource, hard, RoundingMode.DOWN),
                            amount(resource, used.get(name), RoundingMode.UP)));
                }
            });
        }
        return limits;
    }

    static boolean demandCpuLimits(List<ResourceQuota> quotas) {
        return quotas.stream().anyMatch(quota -> quota.getSpec().getHard().containsKey("limits.cpu"));
    }

    /** Spark's container and its sidecars together, or the largest init container if that asks for more. */
    static Map<Resource, Long> of(PodSize spark, PodSpec settings) {
        Map<Resource, Long> total = new EnumMap<>(Footprint.of(spark));
        List<Container> lasting = Stream.concat(
                        settings.getContainers().stream(),
                        settings.getInitContainers().stream()
                                .filter(container -> "Always".equals(container.getRestartPolicy())))
                .toList();
        total.replaceAll((resource, own) -> Math.max(
                own
                        + lasting.stream()
                                .mapToLong(container -> asked(container, resource))
                                .sum(),
                settings.getInitContainers().stream()
                        .mapToLong(container -> asked(container, resource))
                        .max()
                        .orElse(0)));
        return total;
    }

    private static long asked(Container container, Resource resource) {
        ResourceRequirements stated = requireNonNullElse(container.getResources(), new ResourceRequirements());
        Quantity quantity = switch (resource) {
            case CPU ->
                stated.getRequests().getOrDefault("cpu", stated.getLimits().get("cpu"));
            case MEMORY ->
                stated.getRequests().getOrDefault("memory", stated.getLimits().get("memory"));
            case CPU_LIMIT -> stated.getLimits().get("cpu");
            case MEMORY_LIMIT -> stated.getLimits().get("memory");
            case PODS -> null;
        };
        return amount(resource, quantity, RoundingMode.UP);
    }

    private static long amount(Resource resource, @Nullable Quantity quantity, RoundingMode rounding) {
        BigDecimal amount = quantity == null ? BigDecimal.ZERO : quantity.getNumericalAmount();
        return (switch (resource) {
                    case CPU, CPU_LIMIT -> amount.movePointRight(3).setScale(0, rounding);
                    case MEMORY, MEMORY_LIMIT -> amount.divide(BigDecimal.valueOf(1 << 20), 0, rounding);
                    case PODS -> amount;
                })
                .longValue();
    }
}
