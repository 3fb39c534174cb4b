package io.stoker.api;

import static java.util.Objects.requireNonNullElse;

import io.stoker.access.Caller;
import io.stoker.access.TokenService;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.web.authentication.www.BasicAuthenticationConverter;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Finds out who sent a request, from a token or a password. */
@Component
class ApiCredentials {
    private static final String BEARER = "Bearer ";
    private final TokenService tokens;
    private final AuthenticationProvider passwords;

    ApiCredentials(TokenService tokens, AuthenticationProvider passwords) {
        this.tokens = tokens;
        this.passwords = passwords;
    }

    Optional<Caller> callerOf(HttpServletRequest request) {
        String token = request.getHeader("X-API-Token");
        String authorization = requireNonNullElse(request.getHeader(HttpHeaders.AUTHORIZATION), "");
        if (token != null) {
            return tokens.ownerOf(token.strip());
        }
        if (StringUtils.startsWithIgnoreCase(authorization, BEARER)) {
            return tokens.ownerOf(authorization.substring(BEARER.length()).strip());
        }
        try {
            return Optional.ofNullable(new BasicAuthenticationConverter().convert(request))
                    .map(passwords::authenticate)
                    .map(user -> new Caller(user.getName()));
        } catch (AuthenticationException refused) {
            return Optional.empty();
        }
    }
}
