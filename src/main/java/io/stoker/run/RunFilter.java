package io.stoker.run;

import io.stoker.definition.ResourceTag;
import io.stoker.platform.Conditions;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Which of a domain's runs to list. Whatever is empty or absent does not narrow the list. */
public record RunFilter(
        String jobId,
        List<RunStatus> statuses,
        String tag,
        String person,
        Origin.@Nullable Trigger trigger,
        @Nullable Instant from,
        @Nullable Instant to) {
    public static RunFilter ofJob(String jobId) {
        return new RunFilter(jobId, List.of(), "", "", null, null, null);
    }

    Conditions conditions(String domain) {
        return new Conditions()
                .and("r.domainName = ?", domain)
                .and("r.jobId = ?", jobId)
                .and("r.status in ?", statuses)
                .and("r.tags like ? escape '!'", Conditions.containing(ResourceTag.inColumn(tag)))
                .and("lower(r.createdBy) = ?", person.toLowerCase(Locale.ROOT))
                .and("r.triggeredBy = ?", trigger)
                .and("r.createdAt >= ?", from)
                .and("r.createdAt < ?", to);
    }
}
