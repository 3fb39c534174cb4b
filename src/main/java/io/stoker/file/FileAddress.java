package io.stoker.file;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** How jobs name the files that Stoker holds: {@code stoker://} and a path. */
public final class FileAddress {
    public static final String SCHEME = "stoker://";
    public static final String SAMPLE = "samples/pi.jar";
    /** Holds the files that a domain keeps by name. */
    public static final String KEPT = "files/";
    /** Holds a folder for each upload that was made for one job or run. */
    public static final String UPLOADS = "uploads/";
    /** Among a job's jars, this stands for every jar that the domain keeps when a run is created. */
    public static final String EVERY_JAR = SCHEME + KEPT + "*.jar";

    static final String NAME_RULE = "Use at most 200 letters, digits and . _ + -, and do not begin with a dot.";
    private static final Pattern NAME = Pattern.compile("[\\w+-][\\w.+-]{0,199}");

    private FileAddress() {}

    /** The path of a {@code stoker://} address, without any alias. */
    public static Optional<String> pathOf(String address) {
        return address.startsWith(SCHEME)
                ? Optional.of(address.substring(SCHEME.length()).split("#", 2)[0])
                : Optional.empty();
    }

    public static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    static boolean isName(String name) {
        return NAME.matcher(name).matches();
    }

    /** Makes a name such as {@code C:\work\My job (2).PY} fit for an address, and for Spark's eye for extensions. */
    public static String tidyName(String uploaded) {
        String bare = java.text.Normalizer.normalize(
                        nameOf(uploaded.replace('\\', '/')).strip(), java.text.Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^\\w.+-]+", "_")
                .replaceFirst("^\\.", "_");
        String name = Pattern.compile("(?i)\\.(py|jar|zip|egg|whl)$")
                .matcher(bare)
                .replaceFirst(extension -> extension.group().toLowerCase(Locale.ROOT));
        return name.isEmpty()
                ? "file"
                : name.substring(Math.max(0, name.length() - 200)).replaceFirst("^\\.", "_");
    }
}
