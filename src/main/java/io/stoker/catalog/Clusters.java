package io.stoker.catalog;

import static java.util.Objects.requireNonNullElse;

import io.fabric8.kubernetes.client.Config;
import io.stoker.access.Access;
import io.stoker.platform.CannotStart;
import io.stoker.platform.DataFolder;
import io.stoker.platform.SettingDefaults;
import io.stoker.platform.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The clusters that the settings define. */
@Component
public class Clusters {
    private final List<Cluster> all = new ArrayList<>();

    Clusters(Settings settings, Environment environment) {
        boolean inPod = SettingDefaults.runsInPod(environment);
        if (!settings.kubeconfig().isBlank()) {
            Config connection = read(DataFolder.resolve(settings.kubeconfig()));
            List<String> ofContext =
                    inPod ? List.of() : List.of(requireNonNullElse(connection.getNamespace(), "default"));
            all.add(kubernetes(
                    connection, settings.namespaces().isEmpty() ? ofContext : settings.namespaces(), settings));
        } else if (inPod) {
            Config connection = Config.autoConfigure(null);
            if (settings.namespaces().contains(connection.getNamespace())) {
                throw new CannotStart(
                        "stoker.namespaces grants " + connection.getNamespace()
                                + ", where Stoker itself runs. Jobs there could read its key.",
                        "Give jobs a namespace of their own.",
                        null);
            }
            all.add(kubernetes(connection, settings.namespaces(), settings));
        }
        if (settings.local().enabled()) {
            all.add(new Cluster.Local());
        }
    }

    /** The first is the one that new jobs get. */
    public List<Cluster> all() {
        return List.copyOf(all);
    }

    public Optional<Cluster> named(String name) {
        return all.stream().filter(cluster -> cluster.name().equals(name)).findFirst();
    }

    /** Where no Kubernetes is configured, {@code default} means {@code local}. */
    public String resolve(String name) {
        return name.equals(Cluster.DEFAULT) && !all.isEmpty() ? all.get(0).name() : name;
    }

    public List<String> namespacesOf(String domain, Cluster cluster) {
        return cluster instanceof Cluster.Local || domain.equals(Access.DEFAULT_DOMAIN)
                ? cluster.namespaces()
                : List.of();
    }

    private static Cluster kubernetes(Config connection, List<String> namespaces, Settings settings) {
        List<String> accounts = Stream.concat(
                        Stream.of(Cluster.Kubernetes.DRIVER_ACCOUNT), settings.serviceAccounts().stream())
                .distinct()
                .toList();
        return new Cluster.Kubernetes(Cluster.DEFAULT, connection, namespaces, accounts);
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
