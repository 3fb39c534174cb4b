package io.stoker.ui.signin;

import com.vaadin.flow.server.VaadinSession;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.security.authentication.AccountStatusException;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.core.AuthenticationException;

/** Carries the reason for a refused sign-in to the form, in the session, so that no link can put words on that page. */
final class SignInFailure {
    private static final Logger LOG = LoggerFactory.getLogger(SignInFailure.class);
    private static final String ATTRIBUTE = SignInFailure.class.getName();

    private SignInFailure() {}

    static void show(HttpServletRequest request, HttpServletResponse response, AuthenticationException failure)
            throws IOException {
        request.getSession().setAttribute(ATTRIBUTE, reason(failure));
        response.sendRedirect(request.getContextPath() + "/login?error");
    }

    static Optional<String> last() {
        return Optional.ofNullable(
                (String) VaadinSession.getCurrent().getSession().getAttribute(ATTRIBUTE));
    }

    private static String reason(AuthenticationException failure) {
        if (failure instanceof AccountStatusException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof BadCredentialsException) {
            return "Check the user name and password. At first start, Stoker prints the password of admin.";
        }
        LOG.warn(
                "A sign-in through the identity provider failed: {}",
                NestedExceptionUtils.getMostSpecificCause(failure).toString().replaceAll("\\R", " "));
        return "The identity provider did not answer, or did not confirm who you are. Stoker's log has the cause.";
    }
}
