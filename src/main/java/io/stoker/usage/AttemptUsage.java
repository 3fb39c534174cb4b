package io.stoker.usage;

import io.stoker.definition.ResourceTag;
import io.stoker.run.Attempt;
import io.stoker.run.Run;
import io.stoker.run.RunStatus;
import io.stoker.runner.Footprint;
import io.stoker.runner.Resource;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.function.ToDoubleFunction;

/** What an attempt's pods asked for, times how long they ran. It outlives its run. */
@Entity
class AttemptUsage {
    @Id
    private String id;

    @Column
    private String domainName;

    @Column
    private String jobName;

    @Column
    private String tags;

    @Column
    private LocalDate endedOn;

    @Column
    private boolean failed;

    @Column
    private double coreHours;

    @Column
    private double gibHours;

    protected AttemptUsage() {}

    AttemptUsage(Run run, Attempt attempt, Duration driverTime, Duration executorTime) {
        Footprint pods = run.terms().footprint();
        ToDoubleFunction<Resource> hours = resource ->
                (pods.of(resource, 1, 0) * driverTime.toSeconds() + pods.of(resource, 0, 1) * executorTime.toSeconds())
                        / 3600.0;
        this.id = run.id() + "/" + attempt.number();
        this.domainName = run.domain();
        this.jobName = run.jobName();
        this.tags = ResourceTag.toColumn(run.tags());
        this.endedOn = LocalDate.ofInstant(attempt.ending().orElseThrow().at(), ZoneOffset.UTC);
        this.failed = attempt.status() == RunStatus.FAILED;
        this.coreHours = hours.applyAsDouble(Resource.CPU) / 1000;
        this.gibHours = hours.applyAsDouble(Resource.MEMORY) / 1024;
    }
}
