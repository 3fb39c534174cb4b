package io.stoker.schedule;

import io.stoker.job.Job;
import io.stoker.job.JobStore;
import io.stoker.platform.Loop;
import io.stoker.run.Origin;
import io.stoker.run.RunFactory;
import io.stoker.run.RunStatus;
import java.time.Duration;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Keeps each backfill's runs going, oldest time first. */
@Component
public class BackfillLoop implements Loop {
    private static final Logger LOG = LoggerFactory.getLogger(BackfillLoop.class);

    private final Backfills backfills;
    private final JobStore jobs;
    private final RunFactory factory;
    private final TransactionTemplate transaction;

    BackfillLoop(Backfills backfills, JobStore jobs, RunFactory factory, TransactionTemplate transaction) {
        this.backfills = backfills;
        this.jobs = jobs;
        this.factory = factory;
        this.transaction = transaction;
    }

    /** Every change to a backfill is made under its job's lock. */
    @Override
    public void pass() {
        for (Backfill seen : backfills.findByState(Backfill.State.RUNNING)) {
            try {
                transaction.executeWithoutResult(status -> jobs.lock(seen.jobId())
                        .ifPresent(job -> backfills
                                .findById(seen.id())
                                .filter(backfill -> backfill.state() == Backfill.State.RUNNING)
                                .ifPresent(backfill -> advance(job, backfill))));
            } catch (RuntimeException e) {
                LOG.warn("The backfill {} could not be moved on, and will be tried again", seen.id(), e);
            }
        }
    }

    @Override
    public Duration pause() {
        return Duration.ofSeconds(1);
    }

    private void advance(Job job, Backfill backfill) {
        int active = backfills.runsIn(backfill.id(), RunStatus.ACTIVE).size();
        if (active >= backfill.parallelism()) {
            return;
        }
        List<BackfillSlot> next = backfills.wantedSlots(backfill.id(), Limit.of(backfill.parallelism() - active));
        next.forEach(
                slot -> slot.fill(factory.startUnattended(job, Origin.backfill(backfill.createdBy(), slot.dueTime()))));
        if (next.isEmpty() && active == 0) {
            backfill.finish();
        }
    }
}
