package io.stoker.access;

import io.stoker.platform.Ids;
import io.stoker.platform.Refusal;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.security.core.token.Sha512DigestUtils;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Issues, recognises and revokes access tokens. */
@Service
@Transactional
public class TokenService {
    private final AccessTokens tokens;
    private final Clock clock;

    TokenService(AccessTokens tokens, Clock clock) {
        this.tokens = tokens;
        this.clock = clock;
    }

    /** Returns the token, which cannot be read again. */
    public String issue(Caller caller, String name) {
        if (!name.matches("[\\p{L}\\p{N}][\\p{L}\\p{N} ._-]{0,99}")) {
            throw new Refusal.Invalid(
                    "name", "Enter a name of at most 100 letters, digits, spaces, dots, dashes and underscores.");
        }
        if (tokens.findByAccountNameAndName(caller.name(), name).isPresent()) {
            throw new Refusal.Conflict("You already have a token named \"" + name + "\".");
        }
        String token = "stk_" + Ids.random(40);
        tokens.save(new AccessToken(hash(token), caller, name, clock.instant()));
        return token;
    }

    public Optional<Caller> ownerOf(String token) {
        return tokens.findById(hash(token)).map(AccessToken::owner);
    }

    public List<AccessToken> list(Caller caller) {
        return tokens.findByAccountNameOrderByName(caller.name());
    }

    public void revoke(Caller caller, String name) {
        tokens.delete(list(caller).stream()
                .filter(token -> token.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Refusal.NotFound("token", name)));
    }

    // A token has 200 random bits, so a fast hash is enough.
    private static String hash(String token) {
        return Sha512DigestUtils.shaHex(token);
    }
}
