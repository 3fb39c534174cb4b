package io.stoker.alert;

/** How an alert travels. */
public enum Channel {
    EMAIL,
    WEBHOOK,
    SLACK
}
