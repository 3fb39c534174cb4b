package io.stoker.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.stoker.platform.CannotStart;
import io.stoker.platform.DataFolder;
import io.stoker.platform.Ids;
import io.stoker.platform.Settings;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Gives {@code admin} a password at first start, or again when asked to. */
@Component
public class FirstAdministrator implements SmartInitializingSingleton {
    public static final Caller ADMIN = new Caller("admin");
    private static final String FILE = "admin-password";
    private static final int BCRYPT_LIMIT = 72;

    private final Accounts accounts;
    private final PasswordEncoder encoder;
    private final Settings settings;
    private final DataFolder folder;
    private final TransactionTemplate transaction;
    private @Nullable String generated;

    FirstAdministrator(
            Accounts accounts,
            PasswordEncoder encoder,
            Settings settings,
            DataFolder folder,
            TransactionTemplate transaction) {
        this.accounts = accounts;
        this.encoder = encoder;
        this.settings = settings;
        this.folder = folder;
        this.transaction = transaction;
    }

    @Override
    public void afterSingletonsInstantiated() {
        transaction.executeWithoutResult(status -> {
            Account admin = accounts.getLockedByName(ADMIN.name());
            if (admin.passwordHash().isEmpty() || settings.resetAdminPassword()) {
                admin.changePassword(encoder.encode(choosePassword()));
            }
        });
    }

    private String choosePassword() {
        String configured = settings.adminPassword();
        if (configured.getBytes(UTF_8).length > BCRYPT_LIMIT) {
            throw new CannotStart(
                    "stoker.admin-password is too long.", "Use at most " + BCRYPT_LIMIT + " bytes.", null);
        }
        if (!configured.isEmpty()) {
            folder.delete(FILE);
            return configured;
        }
        generated = Ids.random(20);
        folder.write(FILE, generated);
        return generated;
    }

    /** Spells the password out only at the start that generated it. */
    public String howToSignIn() {
        if (generated != null) {
            return "Sign in as admin with the password " + generated + " (also in " + folder.path(FILE) + ")";
        }
        return folder.read(FILE).isPresent()
                ? "Sign in as admin with the password in " + folder.path(FILE)
                : "Sign in as admin with the password that was set for it";
    }
}
