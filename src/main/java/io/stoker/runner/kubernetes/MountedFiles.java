package io.stoker.runner.kubernetes;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.stoker.definition.ConfigFile;
import io.stoker.file.CarriedFile;
import io.stoker.launch.ReservedPaths;
import java.util.List;

/** Mounts the config maps, the carried files and the authentication secret, from the run's Secret. */
final class MountedFiles {
    static final String AUTH_SECRET = ReservedPaths.FILES + "/auth-secret";

    private MountedFiles() {}

    static void addTo(PodDraft draft) {
        draft.spec().getVolumes().add(draft.secret.volume());
        List<ConfigFile> files = draft.plan.job().config().files();
        for (int i = 0; i < files.size(); i++) {
            mount(
                    draft,
                    "config-" + i,
                    files.get(i).path(),
                    files.get(i).content().getBytes(UTF_8));
        }
        draft.plan.addresses().stream()
                .flatMap(address -> CarriedFile.at(address).stream())
                .forEach(file -> mount(draft, "file-" + file.name(), pathOf(file), file.content()));
        mount(
                draft,
                "auth-secret",
                AUTH_SECRET,
                draft.plan.credentials().authSecret().getBytes(UTF_8));
    }

    static void mount(PodDraft draft, String key, String path, byte[] content) {
        draft.secret.put(key, content);
        draft.spark.getVolumeMounts().add(RunSecret.mount(key, path));
    }

    /** The address under which Spark, inside a pod, finds one of the job's files. */
    static String locate(String address) {
        return CarriedFile.at(address).map(file -> "local://" + pathOf(file)).orElse(address);
    }

    private static String pathOf(CarriedFile file) {
        return ReservedPaths.FILES + "/files/" + file.path();
    }
}
