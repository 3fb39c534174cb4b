package io.stoker.launch;

import io.stoker.catalog.NodeType;
import io.stoker.catalog.ScratchVolume;
import java.util.List;

/** What the catalog gave a run when it was created, so that later changes to the catalog leave it alone. */
public record Provision(
        String image,
        NodeType driver,
        NodeType executor,
        ScratchVolume volume,
        String basePod,
        List<PinnedFile> files) {}
