package io.stoker.runner.kubernetes;

import static java.util.Objects.requireNonNullElse;

import io.fabric8.kubernetes.api.model.PodSecurityContext;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.ResourceRequirements;
import io.fabric8.kubernetes.api.model.Volume;
import io.fabric8.kubernetes.api.model.VolumeBuilder;
import io.stoker.catalog.ScratchVolume;
import io.stoker.launch.ReservedPaths;
import io.stoker.launch.SparkRole;

/** Gives Spark its place to shuffle and spill. The job's volume goes to whichever pods run the tasks. */
final class SpillVolume {
    /** Spark takes a mount with such a name for an executor's local directory. */
    private static final String NAME = "spark-local-dir-1";

    private static final long SPARK_GROUP = 185;

    private SpillVolume() {}

    static void addTo(PodDraft draft) {
        VolumeBuilder volume = new VolumeBuilder().withName(NAME);
        boolean runsTasks = draft.role == SparkRole.EXECUTOR || draft.plan.isSingleNode();
        ScratchVolume chosen = draft.plan.provision().volume();
        draft.mount(
                runsTasks
                        ? backed(volume, chosen)
                        : volume.withNewEmptyDir().endEmptyDir().build(),
                ReservedPaths.SPILL);
        if (runsTasks && chosen.type() == ScratchVolume.Type.EMPTY_DIR && chosen.sizeMib() > 0) {
            // Unless it is requested, the scheduler puts more pods on a node than its disk has room for.
            ResourceRequirements resources = requireNonNullElse(draft.spark.getResources(), new ResourceRequirements());
            resources.getRequests().putIfAbsent("ephemeral-storage", new Quantity(chosen.sizeMib() + "Mi"));
            draft.spark.setResources(resources);
        }
        if (runsTasks && chosen.type() == ScratchVolume.Type.ON_DEMAND_CLAIM) {
            // A new claim belongs to root, unless the pod names a group for it.
            PodSecurityContext security =
                    requireNonNullElse(draft.spec().getSecurityContext(), new PodSecurityContext());
            security.setFsGroup(requireNonNullElse(security.getFsGroup(), SPARK_GROUP));
            draft.spec().setSecurityContext(security);
        }
    }

    private static Volume backed(VolumeBuilder volume, ScratchVolume chosen) {
        Quantity size = chosen.sizeMib() > 0 ? new Quantity(chosen.sizeMib() + "Mi") : null;
        return switch (chosen.type()) {
            case EMPTY_DIR ->
                volume.withNewEmptyDir().withSizeLimit(size).endEmptyDir().build();
            case TMPFS ->
                volume.withNewEmptyDir()
                        .withMedium("Memory")
                        .withSizeLimit(size)
                        .endEmptyDir()
                        .build();
            case NFS ->
                volume.withNewNfs()
                        .withServer(chosen.server())
                        .withPath(chosen.path())
                        .endNfs()
                        .build();
            case HOST_PATH ->
                volume.withNewHostPath().withPath(chosen.path()).endHostPath().build();
            case ON_DEMAND_CLAIM ->
                volume.withNewEphemeral()
                        .withNewVolumeClaimTemplate()
                        .withNewSpec()
                        .withAccessModes("ReadWriteOnce")
                        .withStorageClassName(chosen.storageClass().isEmpty() ? null : chosen.storageClass())
                        .withNewResources()
                        .addToRequests("storage", size)
                        .endResources()
                        .endSpec()
                        .endVolumeClaimTemplate()
                        .endEphemeral()
                        .build();
        };
    }
}
