package io.stoker.job;

import io.stoker.definition.JobDefinition;
import io.stoker.launch.Provision;
import io.stoker.launch.Sizes;
import io.stoker.launch.Sizing;

/** What a definition comes to today: with its connectors laid in, and with what the catalog gives it. */
public record Resolution(JobDefinition effective, Provision provision) {
    public Sizes sizes() {
        return Sizing.of(effective, provision);
    }
}
