package io.stoker.secret;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.stoker.platform.CannotStart;
import io.stoker.platform.DataFolder;
import io.stoker.platform.Installation;
import io.stoker.platform.SettingDefaults;
import io.stoker.platform.Settings;
import java.util.Base64;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.core.env.Environment;
import org.springframework.security.crypto.encrypt.AesBytesEncryptor;
import org.springframework.security.crypto.encrypt.BytesEncryptor;
import org.springframework.security.crypto.keygen.KeyGenerators;
import org.springframework.stereotype.Component;

/** Encrypts with AES-256-GCM under the installation's key. */
@Component
public class Vault {
    private static final String KEY_FILE = "secret-key";
    private static final String HOW_TO_MAKE_A_KEY =
            "Set stoker.secret-key to the output of `openssl rand -base64 32`, the same on every replica, and keep a copy.";

    private final BytesEncryptor encryptor;

    Vault(Settings settings, DataFolder folder, Installation installation, Environment environment) {
        String key = settings.secretKey().isBlank() ? generatedKey(folder, environment) : settings.secretKey();
        encryptor = new AesBytesEncryptor(
                new SecretKeySpec(decode(key), "AES"),
                KeyGenerators.secureRandom(12),
                AesBytesEncryptor.CipherAlgorithm.GCM);
        byte[] proof = installation.keyProof(encryptor.encrypt(installation.id().getBytes(UTF_8)));
        try {
            encryptor.decrypt(proof);
        } catch (IllegalStateException e) {
            throw new CannotStart(
                    "The database was encrypted with another key.",
                    "Set stoker.secret-key to that key, or restore " + folder.path(KEY_FILE) + ".",
                    e);
        }
    }

    public byte[] seal(String text) {
        return encryptor.encrypt(text.getBytes(UTF_8));
    }

    public String open(byte[] sealed) {
        return new String(encryptor.decrypt(sealed), UTF_8);
    }

    private static String generatedKey(DataFolder folder, Environment environment) {
        if (!SettingDefaults.usesEmbeddedDatabase(environment)) {
            throw new CannotStart("stoker.secret-key is required with PostgreSQL.", HOW_TO_MAKE_A_KEY, null);
        }
        return folder.read(KEY_FILE).orElseGet(() -> {
            String key = Base64.getEncoder()
                    .encodeToString(KeyGenerators.secureRandom(32).generateKey());
            folder.write(KEY_FILE, key);
            return key;
        });
    }

    private static byte[] decode(String key) {
        if (!key.strip().matches("[A-Za-z0-9+/]{43}=?")) {
            throw new CannotStart("stoker.secret-key is not 32 bytes in Base64.", HOW_TO_MAKE_A_KEY, null);
        }
        return Base64.getDecoder().decode(key.strip());
    }
}
