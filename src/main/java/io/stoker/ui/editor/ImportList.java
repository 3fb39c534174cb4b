package io.stoker.ui.editor;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.checkbox.Checkbox;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.AnchorTarget;
import com.vaadin.flow.component.html.Div;
import io.stoker.access.Role;
import io.stoker.exchange.imports.ImportedJob;
import io.stoker.job.Job;
import io.stoker.job.JobImports;
import io.stoker.platform.Note;
import io.stoker.platform.Refusal;
import io.stoker.platform.Words;
import io.stoker.ui.kit.DataTable;
import io.stoker.ui.kit.NoteList;
import io.stoker.ui.kit.Parts;
import io.stoker.ui.kit.Tone;
import io.stoker.ui.kit.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The jobs that were read and not yet saved, each with its notes. */
final class ImportList extends Div {
    private final transient Visit visit;
    private final transient JobImports imports;
    private final transient Consumer<Review> reviewer;
    private final List<Entry> entries = new ArrayList<>();
    private final DataTable<Entry> table;
    private final Checkbox toStore;
    private final Button saveAll = Parts.primary("", this::saveAll);

    /** A job to open in the form, and what to do once it is saved there. */
    record Review(Visit visit, ImportedJob found, Consumer<Job> saved) {}

    private record Entry(int position, ImportedJob found, Optional<Job> saved) {
        boolean isReady() {
            return saved.isEmpty() && found.notes().stream().noneMatch(note -> note.level() == Note.Level.ERROR);
        }
    }

    ImportList(Visit visit, JobImports imports, Consumer<Review> reviewer) {
        this.visit = visit;
        this.imports = imports;
        this.reviewer = reviewer;
        toStore = secretStoreChoice(visit);
        table = new DataTable<Entry>("Imported jobs", Entry::position, Div::new)
                .column(
                        "Job",
                        "name",
                        entry -> new Div(
                                new Div(entry.saved()
                                        .<Component>map(job ->
                                                new Anchor(visit.links().job(job.id()), job.name(), AnchorTarget.BLANK))
                                        .orElseGet(() ->
                                                Parts.strong(entry.found().job().name()))),
                                entry.saved().isPresent()
                                        ? Tone.GOOD.pill("Saved")
                                        : entry.isReady()
                                                ? Tone.PLAIN.pill("Ready")
                                                : Tone.BAD.pill("Needs a decision")))
                .column(
                        "Notes",
                        "prose",
                        entry -> new NoteList(entry.found().notes().stream()
                                .filter(note -> entry.saved().isEmpty() || note.level() != Note.Level.ERROR)
                                .toList()))
                .actions(entry -> entry.saved().isPresent()
                        ? List.of()
                        : List.of(Parts.about(entry.found().job().name(), "Review", () -> review(entry))));
        add(Parts.card(Parts.row(saveAll, toStore), table));
        setVisible(false);
    }

    /** Only an owner may add secrets. Otherwise a credential stays in its job, encrypted and masked. */
    static Checkbox secretStoreChoice(Visit visit) {
        Checkbox choice = new Checkbox("Move credentials to the domain's secrets", visit.may(Role.OWNER));
        choice.setVisible(choice.getValue());
        return choice;
    }

    void offer(List<ImportedJob> found) {
        found.forEach(job -> entries.add(new Entry(entries.size(), job, Optional.empty())));
        refresh();
    }

    void reviewIfAlone() {
        if (entries.size() == 1 && entries.get(0).saved().isEmpty()) {
            review(entries.get(0));
        }
    }

    private void review(Entry entry) {
        reviewer.accept(new Review(visit, entry.found(), job -> {
            entries.set(entry.position(), new Entry(entry.position(), entry.found(), Optional.of(job)));
            refresh();
            if (entries.size() == 1) {
                visit.go(visit.links().job(job.id()));
            }
        }));
    }

    private void saveAll() {
        entries.replaceAll(entry -> {
            try {
                return entry.isReady()
                        ? new Entry(
                                entry.position(),
                                entry.found(),
                                Optional.of(imports.save(
                                                visit.caller(),
                                                visit.domain(),
                                                entry.found().job(),
                                                toStore.getValue())
                                        .job()))
                        : entry;
            } catch (Refusal.Invalid | Refusal.Conflict refusal) {
                return new Entry(
                        entry.position(),
                        entry.found().noting(List.of(Note.error(refusal.getMessage()))),
                        Optional.empty());
            }
        });
        refresh();
    }

    private void refresh() {
        long ready = entries.stream().filter(Entry::isReady).count();
        saveAll.setText("Save " + Words.count(ready, "ready job"));
        saveAll.setEnabled(ready > 0);
        table.show(entries);
        setVisible(true);
    }
}
