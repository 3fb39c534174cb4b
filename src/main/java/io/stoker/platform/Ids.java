package io.stoker.platform;

import java.security.SecureRandom;
import org.springframework.security.core.token.Sha512DigestUtils;

/** Random identifiers and credentials. */
public final class Ids {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

    private Ids() {}

    /** 80 bits, spelled so as to be valid in a URL, a label and a Kubernetes name. */
    public static String next() {
        return random(16);
    }

    /** Five bits for each character. */
    public static String random(int length) {
        StringBuilder text = new StringBuilder(length);
        RANDOM.ints(length, 0, ALPHABET.length()).forEach(index -> text.append(ALPHABET.charAt(index)));
        return text.toString();
    }

    /** For storing a random key of 200 bits, which needs no slow hash. */
    public static String hashOf(String key) {
        return Sha512DigestUtils.shaHex(key);
    }
}
