package io.stoker.access;

import io.stoker.platform.Refusal;
import java.util.List;
import java.util.Optional;
import org.springframework.data.domain.Sort;
import org.springframework.stereotype.Service;

/** Decides what a caller may do. An administrator has an owner's rights in every domain. */
@Service
public class Access {
    public static final String DEFAULT_DOMAIN = "default";

    private final Accounts accounts;
    private final Domains domains;

    Access(Accounts accounts, Domains domains) {
        this.accounts = accounts;
        this.domains = domains;
    }

    /** An outsider is told that the domain does not exist. */
    public void require(Caller caller, String domain, Role needed) {
        Role held = role(caller, domain).orElseThrow(() -> new Refusal.NotFound("domain", domain));
        if (!held.includes(needed)) {
            throw new Refusal.Forbidden(
                    "This needs the role " + needed + " in the domain " + domain + ". Ask one of its owners.");
        }
    }

    public boolean has(Caller caller, String domain, Role needed) {
        return role(caller, domain).filter(held -> held.includes(needed)).isPresent();
    }

    public boolean isAdministrator(Caller caller) {
        return accounts.findById(caller.name()).filter(Account::isAdministrator).isPresent();
    }

    public void requireAdministrator(Caller caller) {
        if (!isAdministrator(caller)) {
            throw new Refusal.Forbidden("Only an administrator may do this.");
        }
    }

    public List<String> domainsOf(Caller caller) {
        boolean all = isAdministrator(caller);
        return domains.findAll(Sort.by("name")).stream()
                .filter(domain -> all || domain.roleOf(caller).isPresent())
                .map(Domain::name)
                .toList();
    }

    private Optional<Role> role(Caller caller, String domain) {
        return domains.findById(domain)
                .flatMap(found -> isAdministrator(caller) ? Optional.of(Role.OWNER) : found.roleOf(caller));
    }
}
