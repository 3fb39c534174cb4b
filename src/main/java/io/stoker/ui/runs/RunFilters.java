package io.stoker.ui.runs;

import com.vaadin.flow.component.combobox.ComboBox;
import com.vaadin.flow.component.datepicker.DatePicker;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.TextField;
import io.stoker.platform.Slice;
import io.stoker.run.JobBoard;
import io.stoker.run.JobFilter;
import io.stoker.run.Origin;
import io.stoker.run.RunFilter;
import io.stoker.ui.kit.Parts;
import io.stoker.ui.kit.Times;
import io.stoker.ui.kit.UrlState;
import io.stoker.ui.kit.Visit;
import java.util.List;

/** The filters above the history. */
final class RunFilters extends Div {
    private final transient Times times;
    private final ComboBox<Choice> job = new ComboBox<>();
    private final Select<StateChoice> state;
    private final Select<Origin.Trigger> trigger;
    private final TextField tag;
    private final TextField person;
    private final DatePicker from;
    private final DatePicker to;
    private transient Runnable listener = () -> {};

    private record Choice(String id, String name) {}

    RunFilters(Visit visit, JobBoard board) {
        UrlState url = visit.url();
        Runnable changed = () -> listener.run();
        times = visit.times();
        job.setPlaceholder("Any job");
        job.setAriaLabel("Job");
        job.setClearButtonVisible(true);
        job.setItemLabelGenerator(Choice::name);
        job.setItems(query -> board
                .jobs(
                        visit.caller(),
                        visit.domain(),
                        JobFilter.matching(query.getFilter().orElse("")),
                        new Slice(query.getOffset(), query.getLimit()))
                .stream()
                .map(found -> new Choice(found.id(), found.name())));
        if (!url.get("job").isEmpty()) {
            job.setValue(new Choice(
                    url.get("job"),
                    board.nameOf(visit.caller(), visit.domain(), url.get("job")).orElse("A deleted job")));
        }
        url.kept(job, "job", Choice::id, changed);
        state = url.choice("state", "Any state", List.of(StateChoice.values()), Parts::label, changed);
        trigger = url.choice("trigger", "Any trigger", List.of(Origin.Trigger.values()), Parts::label, changed);
        tag = url.text("tag", "Tag: key=value", changed);
        person = url.text("person", "Person", changed);
        from = url.date("from", "From", changed);
        to = url.date("to", "To", changed);
        addClassName("filters");
        add(Parts.styled(job, "grow"), state, trigger, tag, person, from, to);
    }

    void onChange(Runnable action) {
        listener = action;
    }

    RunFilter filter() {
        return new RunFilter(
                job.getOptionalValue().map(Choice::id).orElse(""),
                state.getOptionalValue().map(StateChoice::statuses).orElse(List.of()),
                tag.getValue().replace(" ", "").replace(':', '='),
                person.getValue().strip(),
                trigger.getValue(),
                from.getOptionalValue().map(times::startOf).orElse(null),
                to.getOptionalValue()
                        .map(last -> times.startOf(last.plusDays(1)))
                        .orElse(null));
    }
}
