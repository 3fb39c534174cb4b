package io.stoker.platform;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** Stops start-up with a cause and a remedy in place of a stack trace. */
public class CannotStart extends RuntimeException {
    private final String remedy;

    public CannotStart(String cause, String remedy, @Nullable Throwable source) {
        super(cause, source);
        this.remedy = remedy;
    }

    static class Report extends AbstractFailureAnalyzer<CannotStart> {
        @Override
        protected FailureAnalysis analyze(Throwable root, CannotStart failure) {
            return new FailureAnalysis(failure.getMessage(), failure.remedy, failure);
        }
    }
}
