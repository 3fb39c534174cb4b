package io.stoker.alert;

/** What an alert can be about. */
public enum Occasion {
    FAILED("A run fails for good"),
    RECOVERED("A job succeeds after a failure"),
    TOO_LONG("A run takes too long"),
    MISSED("A due time is missed"),
    TEST("A test");
    private final String label;

    Occasion(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
