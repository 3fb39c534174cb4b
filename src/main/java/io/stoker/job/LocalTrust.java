package io.stoker.job;

import io.stoker.access.Access;
import io.stoker.access.Authorship;
import io.stoker.access.Caller;
import io.stoker.catalog.Cluster;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;

/** A local run has the server's own rights. Whatever shapes one comes from an administrator, unless one has opened {@code local} to the domain. */
@Component
public class LocalTrust {
    public static final String RULE =
            "A local run has the server's own rights, so only an administrator may shape one, unless local runs are opened to this domain.";
    private final Access access;

    LocalTrust(Access access) {
        this.access = access;
    }

    public boolean mayShape(Caller caller, String domain, String cluster) {
        return !isGuarded(domain, cluster) || access.isAdministrator(caller);
    }

    /** Whose secrets, connectors and files a run on the cluster may use. */
    public Predicate<Authorship> acceptedAuthors(String domain, String cluster) {
        return isGuarded(domain, cluster) ? Authorship::byAdministrator : anyone -> true;
    }

    static String objection(String what, Authorship author) {
        return "The " + what + " was last saved by " + author.updatedBy() + ". " + RULE;
    }

    private boolean isGuarded(String domain, String cluster) {
        return cluster.equals(Cluster.LOCAL) && !access.hasLocalRuns(domain);
    }
}
