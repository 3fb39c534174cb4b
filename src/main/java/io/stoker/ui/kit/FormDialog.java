package io.stoker.ui.kit;

import static java.util.stream.Collectors.joining;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.HasValidation;
import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Paragraph;
import io.stoker.platform.Problem;
import io.stoker.platform.Refusal;
import java.util.HashMap;
import java.util.Map;

/** A small form in a dialog. A refused submission keeps it open, with each problem on its field. */
public class FormDialog extends Dialog {
    private final Map<String, HasValidation> fields = new HashMap<>();
    private final Div body = Parts.box("form");
    private final Paragraph refusal = Parts.styled(new Paragraph(), "problem");

    public FormDialog(String title) {
        setHeaderTitle(title);
        setCloseOnOutsideClick(false);
        refusal.getElement().setAttribute("role", "alert");
        add(body, refusal);
    }

    /** The name is the one by which the service reports the field's problems. */
    public final <F extends Component & HasValidation> F field(String name, F field) {
        fields.put(name, field);
        field.setManualValidation(true);
        body.add(field);
        return field;
    }

    public final void append(Component... parts) {
        body.add(parts);
    }

    public final void open(String verb, Runnable submit) {
        getFooter().add(Parts.button("Cancel", this::close), Parts.primary(verb, () -> {
            if (attempt(submit)) {
                close();
            }
        }));
        open();
        body.getChildren()
                .filter(child -> child instanceof HasValue<?, ?> field && !field.isReadOnly())
                .findFirst()
                .ifPresent(first -> first.getElement().executeJs("setTimeout(() => this.focus())"));
    }

    /** Says whether the action went through. */
    public final boolean attempt(Runnable action) {
        fields.values().forEach(field -> field.setInvalid(false));
        refusal.setText("");
        try {
            action.run();
            return true;
        } catch (Refusal refused) {
            refusal.setText(
                    refused.problems().isEmpty()
                            ? refused.getMessage()
                            : refused.problems().stream()
                                    .filter(problem -> !mark(problem))
                                    .map(Problem::message)
                                    .collect(joining(" ")));
            return false;
        }
    }

    private boolean mark(Problem problem) {
        HasValidation field = fields.get(problem.field());
        if (field == null || !((Component) field).isVisible()) {
            return false;
        }
        field.setErrorMessage(problem.message());
        field.setInvalid(true);
        return true;
    }
}
