package io.stoker.definition;

/** A config map: one file, mounted in a folder of every pod. */
public record ConfigFile(String mountPath, String key, String content) {
    /** Splits {@code /etc/configs/app.json} into the folder and the file's name. */
    public static ConfigFile at(String path, String content) {
        int slash = path.lastIndexOf('/');
        return new ConfigFile(
                slash < 0 ? "" : path.substring(0, Math.max(slash, 1)), path.substring(slash + 1), content);
    }

    public String path() {
        return mountPath.isEmpty() || mountPath.endsWith("/") ? mountPath + key : mountPath + "/" + key;
    }
}
