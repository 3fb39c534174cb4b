package io.stoker.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Optional;
import org.springframework.core.io.ClassPathResource;

/** A file that travels with a run, named in a job by a {@code stoker://} address. */
public enum CarriedFile {
    SAMPLE("samples/pi.jar");

    public static final String SCHEME = "stoker://";

    private final String path;

    CarriedFile(String path) {
        this.path = path;
    }

    public static Optional<CarriedFile> at(String address) {
        return Arrays.stream(values())
                .filter(file -> file.address().equals(address))
                .findFirst();
    }

    public String address() {
        return SCHEME + path;
    }

    public String path() {
        return path;
    }

    public byte[] content() {
        try {
            return new ClassPathResource(path).getContentAsByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
