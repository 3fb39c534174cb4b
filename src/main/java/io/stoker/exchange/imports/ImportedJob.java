package io.stoker.exchange.imports;

import io.stoker.definition.JobDefinition;
import io.stoker.platform.Note;
import java.util.List;
import java.util.stream.Stream;

/** A job as another tool had it. A note of the level ERROR asks for a decision. */
public record ImportedJob(JobDefinition job, List<Note> notes) {
    public ImportedJob noting(List<Note> more) {
        return new ImportedJob(job, Stream.concat(notes.stream(), more.stream()).toList());
    }
}
