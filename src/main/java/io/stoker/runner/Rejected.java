package io.stoker.runner;

/** The attempt cannot start as it is, for the reason given. */
public class Rejected extends RuntimeException {
    public Rejected(String reason) {
        super(reason, null, false, false);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
