package io.stoker.exchange;

import io.stoker.definition.Overrides;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Changes for one run, as the API spells them. */
public record OverridesJson(
        @Nullable List<String> arguments,
        @Nullable Map<String, String> envVars,
        @Nullable Map<String, String> sparkConf,
        @Nullable String javaOptions,
        @Nullable List<JobJson.TagJson> resourceTags) {
    public Overrides toOverrides() {
        return new Overrides(
                arguments,
                JobReader.settings(envVars),
                JobReader.settings(sparkConf),
                javaOptions,
                JobReader.tags(resourceTags));
    }
}
