package io.stoker.api;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.stoker.access.Caller;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Lets a request through as its caller, or answers 401. */
class ApiAuthentication extends OncePerRequestFilter {
    private final ApiCredentials credentials;
    private final ObjectMapper json;

    ApiAuthentication(ApiCredentials credentials, ObjectMapper json) {
        this.credentials = credentials;
        this.json = json;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Optional<Caller> caller = credentials.callerOf(request);
        if (caller.isPresent()) {
            SecurityContextHolder.getContext()
                    .setAuthentication(
                            UsernamePasswordAuthenticationToken.authenticated(caller.get(), null, List.of()));
            chain.doFilter(request, response);
            return;
        }
        // A Basic challenge would make a browser remember the password, and send it along with other sites' requests.
        response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        response.setStatus(HttpStatus.UNAUTHORIZED.value());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        json.writeValue(
                response.getOutputStream(),
                ProblemJson.of(
                        HttpStatus.UNAUTHORIZED,
                        "Send a valid access token as X-API-Token or as a Bearer token, or a user name and password by Basic authentication.",
                        List.of()));
    }
}
