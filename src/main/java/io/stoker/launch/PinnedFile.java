package io.stoker.launch;

/** The content that a {@code stoker://} path had when a run was created. A carried one travels in the run's Secret. */
public record PinnedFile(String path, String blobId, long size, boolean carried) {}
