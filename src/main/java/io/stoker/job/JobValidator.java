package io.stoker.job;

import static java.util.stream.Collectors.joining;

import io.stoker.access.Access;
import io.stoker.access.Caller;
import io.stoker.access.Role;
import io.stoker.catalog.Cluster;
import io.stoker.catalog.Clusters;
import io.stoker.catalog.Names;
import io.stoker.definition.Advanced;
import io.stoker.definition.General;
import io.stoker.definition.JobDefinition;
import io.stoker.definition.Masking;
import io.stoker.definition.Placeholders;
import io.stoker.definition.RuntimeConfig;
import io.stoker.job.rules.DefinitionRules;
import io.stoker.job.rules.SizeRules;
import io.stoker.launch.Provision;
import io.stoker.launch.Sizing;
import io.stoker.platform.Problems;
import io.stoker.platform.Settings;
import io.stoker.platform.Words;
import io.stoker.secret.SecretService;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The one validator, for the form, the API and each run. */
@Component
public class JobValidator {
    private final Clusters clusters;
    private final Provisioner provisioner;
    private final SecretService secrets;
    private final Access access;
    private final Settings settings;

    JobValidator(Clusters clusters, Provisioner provisioner, SecretService secrets, Access access, Settings settings) {
        this.clusters = clusters;
        this.provisioner = provisioner;
        this.secrets = secrets;
        this.access = access;
        this.settings = settings;
    }

    /**
     * Fills in what the draft leaves out or masks, and reports all that is wrong with the result.
     *
     * @param basis the stored definition that the draft was made from
     */
    public JobDefinition accept(
            Caller author, String domain, JobDefinition draft, @Nullable JobDefinition basis, Problems problems) {
        JobDefinition job = Masking.restore(completed(author, domain, draft, basis), basis, problems);
        checkRights(author, domain, job, basis, problems);
        check(domain, job, problems);
        return job;
    }

    /** Whether the definition can run today. Gives what it would run on, unless the catalog lacks something. */
    public Optional<Provision> check(String domain, JobDefinition job, Problems problems) {
        DefinitionRules.check(job, settings.maxDuration(), problems);
        checkPlace(domain, job, problems);
        checkSecrets(domain, job.config(), problems);
        problems.require(
                settings.queue().enabled() || job.advanced().flow() == Advanced.Flow.LEGACY,
                "flow",
                "The Priority-Based flow is turned off here. Use LEGACY.");
        Optional<Provision> provision = provisioner.provision(job, problems);
        provision.ifPresent(found -> SizeRules.check(job, Sizing.of(job, found), problems));
        return provision;
    }

    private JobDefinition completed(Caller author, String domain, JobDefinition draft, @Nullable JobDefinition basis) {
        General given = draft.general();
        General before = basis == null ? new General("", "", "", Cluster.DEFAULT, "", author.name()) : basis.general();
        String cluster = clusters.resolve(orElse(given.cluster(), before.cluster()));
        String usualNamespace = clusters.named(cluster)
                .flatMap(found -> clusters.namespacesOf(domain, found).stream().findFirst())
                .orElse("");
        String namespace = orElse(
                given.namespace(),
                cluster.equals(before.cluster()) ? orElse(before.namespace(), usualNamespace) : usualNamespace);
        return draft.with(new General(
                orElse(given.name(), before.name()),
                given.description(),
                orElse(given.bundleId(), before.bundleId()),
                cluster,
                namespace,
                orElse(given.jobUser(), before.jobUser())));
    }

    private void checkRights(
            Caller author, String domain, JobDefinition job, @Nullable JobDefinition basis, Problems problems) {
        boolean owner = access.has(author, domain, Role.OWNER);
        String user = job.general().jobUser();
        problems.require(
                owner
                        || user.equals(author.name())
                        || (basis != null && user.equals(basis.general().jobUser())),
                "jobUser",
                "Only an owner of the domain may run a job as someone else.");
        problems.require(
                owner
                        || job.advanced().priority() == Advanced.Priority.NORMAL
                        || (basis != null && basis.advanced().priority() == Advanced.Priority.HIGH),
                "priority",
                "Only an owner of the domain may choose High.");
        if (job.general().cluster().equals(Cluster.LOCAL)) {
            problems.require(
                    access.isAdministrator(author),
                    "cluster",
                    "A local run has the server's own rights, so only an administrator may shape one.");
        }
    }

    private void checkPlace(String domain, JobDefinition job, Problems problems) {
        Cluster cluster = clusters.named(job.general().cluster()).orElse(null);
        String namespace = job.general().namespace();
        String account = job.advanced().serviceAccount();
        if (cluster == null) {
            problems.add(
                    "cluster",
                    clusters.all().isEmpty()
                            ? "No cluster is configured. An administrator can set stoker.kubeconfig."
                            : "Choose one of the clusters: "
                                    + clusters.all().stream().map(Cluster::name).collect(joining(", ")) + ".");
        } else if (cluster instanceof Cluster.Kubernetes kubernetes) {
            List<String> granted = clusters.namespacesOf(domain, cluster);
            problems.require(
                    granted.contains(namespace),
                    "namespace",
                    granted.isEmpty()
                            ? "This domain has no namespace in the cluster. Ask an administrator for one."
                            : "Choose one of this domain's namespaces: " + String.join(", ", granted) + ".");
            problems.require(
                    account.isEmpty() || kubernetes.serviceAccounts().contains(account),
                    "template.serviceAccount",
                    "Choose one of the allowed service accounts: " + String.join(", ", kubernetes.serviceAccounts())
                            + ".");
        } else {
            problems.require(Names.isDnsLabel(namespace), "namespace", Names.DNS_LABEL_RULE);
            problems.require(
                    account.isEmpty() || Names.isSubdomain(account), "template.serviceAccount", Names.SUBDOMAIN_RULE);
        }
    }

    private void checkSecrets(String domain, RuntimeConfig config, Problems problems) {
        if (config.secretNames().isEmpty()) {
            return;
        }
        Set<String> known = Set.copyOf(secrets.namesForRun(domain));
        BiConsumer<String, String> exists = (name, field) -> problems.require(
                known.contains(name),
                field,
                name.isEmpty()
                        ? "Choose a secret."
                        : "The domain has no secret named \"" + Words.shorten(name, 100) + "\".");
        BiConsumer<String, String> allExist =
                (text, field) -> Placeholders.secretsIn(text).forEach(name -> exists.accept(name, field));
        config.variables().forEach(setting -> allExist.accept(setting.value(), "template.envVars." + setting.key()));
        config.sparkConf().forEach(setting -> allExist.accept(setting.value(), "template.sparkConf." + setting.key()));
        IntStream.range(0, config.arguments().size())
                .forEach(i -> allExist.accept(config.arguments().get(i), "template.arguments[" + i + "]"));
        IntStream.range(0, config.secretVariables().size())
                .forEach(i -> exists.accept(
                        config.secretVariables().get(i).secret(), "template.envSecrets[" + i + "].secretObject.key"));
        IntStream.range(0, config.secretSparkConf().size())
                .forEach(i -> exists.accept(
                        config.secretSparkConf().get(i).secret(),
                        "template.sparkConfSecrets[" + i + "].secretObject.key"));
    }

    private static String orElse(String text, String fallback) {
        return text.isEmpty() ? fallback : text;
    }
}
