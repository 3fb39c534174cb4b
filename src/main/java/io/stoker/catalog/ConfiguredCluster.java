package io.stoker.catalog;

import static java.util.Objects.requireNonNullElse;

import io.fabric8.kubernetes.client.Config;
import io.stoker.platform.CannotStart;
import io.stoker.platform.DataFolder;
import io.stoker.platform.SettingDefaults;
import io.stoker.platform.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The cluster that the settings define, and the namespaces that they grant to the domain {@code default}. */
@Component
class ConfiguredCluster {
    private static final Set<String> KUBERNETES_OWN = Set.of("kube-system", "kube-public", "kube-node-lease");
    private final Cluster.@Nullable Kubernetes cluster;
    private final List<String> namespaces;
    private final String ownNamespace;

    ConfiguredCluster(Settings settings, Environment environment) {
        Config inPod = SettingDefaults.runsInPod(environment) ? Config.autoConfigure(null) : null;
        Config connection = settings.kubeconfig().isBlank() ? inPod : read(DataFolder.resolve(settings.kubeconfig()));
        ownNamespace = inPod == null ? "" : requireNonNullElse(inPod.getNamespace(), "");
        cluster = connection == null ? null : new Cluster.Kubernetes(Cluster.DEFAULT, connection, "");
        namespaces = connection == null
                ? List.of()
                : settings.namespaces().isEmpty() && inPod == null
                        ? List.of(requireNonNullElse(connection.getNamespace(), "default"))
                        : settings.namespaces();
        for (String namespace : namespaces) {
            objectionTo(namespace).ifPresent(objection -> {
                throw new CannotStart(
                        "The namespace " + namespace + " cannot be granted. " + objection,
                        "Name a namespace for jobs in stoker.namespaces.",
                        null);
            });
        }
    }

    Optional<Cluster.Kubernetes> cluster() {
        return Optional.ofNullable(cluster);
    }

    List<String> namespaces() {
        return namespaces;
    }

    /** Holds on every cluster, since any of them might be the one that Stoker runs in. */
    final Optional<String> objectionTo(String namespace) {
        if (!Names.isDnsLabel(namespace)) {
            return Optional.of(Names.DNS_LABEL_RULE);
        }
        if (KUBERNETES_OWN.contains(namespace)) {
            return Optional.of("It belongs to Kubernetes itself.");
        }
        return Optional.of("Stoker itself runs there, so jobs could read its key.")
                .filter(objection -> namespace.equals(ownNamespace));
    }

    private static Config read(Path kubeconfig) {
        String remedy = "Set stoker.kubeconfig to a file with which `kubectl --kubeconfig FILE get pods` works.";
        if (!Files.isRegularFile(kubeconfig)) {
            throw new CannotStart("The kubeconfig " + kubeconfig + " does not exist.", remedy, null);
        }
        Config connection;
        try {
            connection = Config.fromKubeconfig(kubeconfig.toFile());
        } catch (RuntimeException e) {
            // The parser's own message would quote the file, and so perhaps a credential.
            throw new CannotStart("The kubeconfig " + kubeconfig + " cannot be read.", remedy, null);
        }
        if (connection.getCurrentContext() == null) {
            throw new CannotStart("The kubeconfig " + kubeconfig + " has no current context.", remedy, null);
        }
        return connection;
    }
}
