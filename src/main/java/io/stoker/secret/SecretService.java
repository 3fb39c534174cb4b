package io.stoker.secret;

import static java.util.stream.Collectors.toMap;

import io.stoker.access.Access;
import io.stoker.access.Caller;
import io.stoker.access.Role;
import io.stoker.platform.Problems;
import io.stoker.platform.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** A domain's secrets. People can write them and list their names; only a starting run reads them. */
@Service
@Transactional
public class SecretService {
    private static final int LONGEST_VALUE = 32_768;

    private final DomainSecrets secrets;
    private final Access access;
    private final Vault vault;

    SecretService(DomainSecrets secrets, Access access, Vault vault) {
        this.secrets = secrets;
        this.access = access;
        this.vault = vault;
    }

    public void put(Caller caller, String domain, String name, String value) {
        access.require(caller, domain, Role.OWNER);
        Problems problems = new Problems();
        problems.require(
                name.matches("[A-Za-z0-9_][A-Za-z0-9._-]{0,99}"),
                "key",
                "Use at most 100 letters, digits, dots, dashes and underscores.");
        problems.require(!value.isEmpty(), "value", "Enter the value.");
        problems.require(
                !value.equals(Sensitivity.MASK), "value", "These stars stand for a hidden value. Enter the real one.");
        problems.text(value, LONGEST_VALUE, "value");
        problems.refuseIfAny();
        byte[] sealed = vault.seal(value);
        secrets.findByDomainNameAndName(domain, name)
                .ifPresentOrElse(
                        secret -> secret.replace(sealed), () -> secrets.save(new DomainSecret(domain, name, sealed)));
    }

    public void delete(Caller caller, String domain, String name) {
        access.require(caller, domain, Role.OWNER);
        secrets.delete(
                secrets.findByDomainNameAndName(domain, name).orElseThrow(() -> new Refusal.NotFound("secret", name)));
    }

    public List<String> names(Caller caller, String domain) {
        access.require(caller, domain, Role.VIEWER);
        return secrets.names(domain);
    }

    public List<String> namesForRun(String domain) {
        return secrets.names(domain);
    }

    /** The values of those names that exist. */
    public Map<String, String> valuesForRun(String domain, Set<String> names) {
        return names.isEmpty()
                ? Map.of()
                : secrets.findByDomainNameAndNameIn(domain, names).stream()
                        .collect(toMap(DomainSecret::name, secret -> vault.open(secret.sealedValue())));
    }
}
