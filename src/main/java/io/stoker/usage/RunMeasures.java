package io.stoker.usage;

import io.stoker.platform.StoredJson;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;

/** The measures of a run's latest attempt that had any. */
@Entity
class RunMeasures {
    @Id
    private String runId;

    private String content;

    protected RunMeasures() {}

    RunMeasures(String runId, Measures measures) {
        this.runId = runId;
        this.content = StoredJson.write(measures);
    }

    Measures measures() {
        return StoredJson.read(content, Measures.class);
    }
}
