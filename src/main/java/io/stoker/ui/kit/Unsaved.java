package io.stoker.ui.kit;

/** A page on which people type what could be lost. */
public interface Unsaved {
    boolean hasUnsavedChanges();
}
