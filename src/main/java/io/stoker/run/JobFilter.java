package io.stoker.run;

import io.stoker.platform.Conditions;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Which of a domain's jobs to list. Whatever is empty or absent does not narrow the list. */
public record JobFilter(
        String text, List<RunStatus> lastRun, @Nullable Scheduling scheduling, String namespace) {
    /** Whether a job runs by itself. */
    public enum Scheduling {
        SCHEDULED,
        SUSPENDED,
        ON_DEMAND
    }

    public static JobFilter matching(String text) {
        return new JobFilter(text, List.of(), null, "");
    }

    Conditions conditions(String domain) {
        return new Conditions()
                .and("j.domainName = ?", domain)
                .and(
                        "j.nameKey like ? escape '!' or lower(j.tags) like ? escape '!'",
                        Conditions.containing(text.strip().toLowerCase(Locale.ROOT)))
                .and(
                        "exists (select 1 from Run r where r.jobId = j.id and r.number = j.lastRunNumber and r.status in ?)",
                        lastRun)
                .and(
                        scheduling == Scheduling.ON_DEMAND
                                ? "j.schedule = '' and j.suspended = ?"
                                : "j.schedule <> '' and j.suspended = ?",
                        scheduling == null ? null : scheduling == Scheduling.SUSPENDED)
                .and("j.namespace = ?", namespace);
    }
}
