package io.stoker.api.account;

import io.stoker.access.Caller;
import io.stoker.access.TokenService;
import io.stoker.api.Body;
import io.stoker.api.Items;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Access tokens")
@RestController
@RequestMapping("/api/v1/auth/tokens")
class TokenRoutes {
    private final TokenService tokens;

    record TokenRequest(@Nullable String name) {}

    record IssuedJson(String name, String token) {}

    record TokenJson(String name, Instant createdAt) {}

    TokenRoutes(TokenService tokens) {
        this.tokens = tokens;
    }

    @PostMapping
    IssuedJson issueToken(Caller caller, Body<TokenRequest> body) {
        String name = Body.required(body.read().name(), "name").strip();
        return new IssuedJson(name, tokens.issue(caller, name));
    }

    @GetMapping
    Items<TokenJson> listTokens(Caller caller) {
        return Items.of(tokens.list(caller), token -> new TokenJson(token.name(), token.createdAt()));
    }

    @DeleteMapping("/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void revokeToken(Caller caller, @PathVariable String name) {
        tokens.revoke(caller, name);
    }
}
