package io.stoker.api;

import io.stoker.platform.Problem;
import java.util.List;
import org.springframework.http.HttpStatus;

/** The body of every error. */
public record ProblemJson(int status, String errorCode, String message, List<Problem> errors) {
    static ProblemJson of(HttpStatus status, String message, List<Problem> errors) {
        return new ProblemJson(status.value(), status.name(), message, errors);
    }
}
