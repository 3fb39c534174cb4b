package io.stoker.ui.settings;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.textfield.TextField;
import io.stoker.catalog.Catalog;
import io.stoker.catalog.Kind;
import io.stoker.ui.kit.DataTable;
import io.stoker.ui.kit.Fields;
import io.stoker.ui.kit.FormDialog;
import io.stoker.ui.kit.ListPage;
import io.stoker.ui.kit.Parts;
import io.stoker.ui.kit.RecordForm;
import io.stoker.ui.kit.Visit;
import io.stoker.ui.kit.Visits;
import java.util.List;
import java.util.function.Supplier;

/** Lists one kind of catalog entry, and lets an administrator add, change and delete them. */
abstract class CatalogPage<T extends Record> extends ListPage {
    private final transient Catalog catalog;
    private final transient Kind<T> kind;
    private final String heading;
    private final String purpose;

    CatalogPage(Visits visits, Catalog catalog, Kind<T> kind, String heading, String purpose) {
        super(visits);
        this.catalog = catalog;
        this.kind = kind;
        this.heading = heading;
        this.purpose = purpose;
    }

    abstract void addColumns(DataTable<T> table);

    abstract T blank();

    /** Adds and binds every field but the name, and gives what reads the entry from them. */
    abstract Supplier<T> addFields(FormDialog dialog, RecordForm<T> form);

    List<T> entries() {
        return catalog.all(kind);
    }

    @Override
    protected final void open(Visit visit) {
        visit.requireAdministrator();
        DataTable<T> table = new DataTable<T>(heading, kind.name()::apply, Span::new)
                .column("Name", "snug", entry -> Parts.strong(kind.name().apply(entry)));
        addColumns(table);
        table.actions(entry -> {
            String name = kind.name().apply(entry);
            Button edit = Parts.about(name, "Edit", () -> edit(visit, catalog.get(kind, name), false));
            return kind.permanent().contains(name)
                    ? List.of(edit)
                    : List.of(Parts.about(name, "Delete", () -> askToDelete(visit, name)), edit);
        });
        present(
                visit,
                heading,
                purpose,
                List.of(Parts.primary("New " + kind.label(), () -> edit(visit, blank(), true))),
                table,
                this::entries);
    }

    private void edit(Visit visit, T entry, boolean isNew) {
        FormDialog dialog = new FormDialog((isNew ? "New " : "Edit ") + kind.label());
        RecordForm<T> form = new RecordForm<>(kind.type());
        TextField name = dialog.field("name", Fields.text("Name"));
        form.bindWord(name, "name");
        Supplier<T> entered = addFields(dialog, form);
        form.show(entry);
        name.setReadOnly(!isNew);
        dialog.open("Save", () -> {
            if (isNew) {
                catalog.add(visit.caller(), kind, entered.get());
            } else {
                catalog.change(visit.caller(), kind, entered.get());
            }
            visit.live().refresh();
        });
    }

    private void askToDelete(Visit visit, String name) {
        visit.confirm(
                "Delete the " + kind.label() + " " + name + "?",
                "It is refused while a job uses it. Past runs keep what they ran with.",
                "Delete",
                () -> catalog.remove(visit.caller(), kind, name));
    }
}
