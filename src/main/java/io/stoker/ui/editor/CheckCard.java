package io.stoker.ui.editor;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import io.stoker.definition.JobDefinition;
import io.stoker.platform.Note;
import io.stoker.ui.kit.NoteList;
import io.stoker.ui.kit.Parts;
import io.stoker.ui.kit.Slot;
import java.util.List;
import java.util.function.Function;

/** Asks the cluster about the form as it stands. The findings go when the form changes. */
final class CheckCard extends Div {
    private final Slot findings = new Slot("stack");
    private transient JobDefinition draft = JobDefinition.named("");

    CheckCard(Function<JobDefinition, List<Note>> check) {
        Button ask = new Button("Check now");
        ask.setDisableOnClick(true);
        ask.addClickListener(click -> {
            ask.setEnabled(true);
            findings.show(new NoteList(check.apply(draft)));
        });
        add(Parts.card("Check before running", Parts.box("stack", findings, Parts.row(ask))));
    }

    void follow(JobDefinition current) {
        if (!current.equals(draft) || findings.getComponentCount() == 0) {
            findings.show(Parts.hint("Asks the namespace whether these pods could start. Nothing is created."));
        }
        draft = current;
    }
}
