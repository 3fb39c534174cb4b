package io.stoker.ui.settings;

import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.router.Route;
import io.stoker.access.AccessToken;
import io.stoker.access.TokenService;
import io.stoker.ui.ConsoleLayout;
import io.stoker.ui.kit.CodeEditor;
import io.stoker.ui.kit.ConsolePage;
import io.stoker.ui.kit.DataTable;
import io.stoker.ui.kit.Dialogs;
import io.stoker.ui.kit.Fields;
import io.stoker.ui.kit.FormDialog;
import io.stoker.ui.kit.PageHeader;
import io.stoker.ui.kit.Parts;
import io.stoker.ui.kit.Visit;
import io.stoker.ui.kit.Visits;
import jakarta.annotation.security.PermitAll;
import java.util.List;

/** The user's tokens for the API. */
@Route(value = "settings/tokens", layout = ConsoleLayout.class)
@PermitAll
public class TokensView extends ConsolePage {
    private final transient TokenService tokens;

    public TokensView(Visits visits, TokenService tokens) {
        super(visits);
        this.tokens = tokens;
    }

    @Override
    protected void open(Visit visit) {
        DataTable<AccessToken> table = new DataTable<AccessToken>(
                        "Access tokens",
                        AccessToken::name,
                        () -> Parts.empty(
                                "You have no tokens",
                                "Make one for each script or pipeline, so that it can be revoked alone."))
                .column("Name", "wide", token -> Parts.strong(token.name()))
                .text("Created", "snug", token -> visit.times().minute(token.createdAt()))
                .actions(token -> List.of(Parts.named(
                        Parts.button("Revoke", () -> askToRevoke(visit, token.name())), "Revoke " + token.name())));
        visit.live().keep(() -> table.show(tokens.list(visit.caller())));
        setTitle("Access tokens");
        add(
                new PageHeader("Access tokens")
                        .summary("A script sends its token in the X-API-Token header, and then has your rights.")
                        .actions(List.of(Parts.primary("New token", () -> askForToken(visit)))),
                Parts.card(table));
    }

    private void askForToken(Visit visit) {
        FormDialog dialog = new FormDialog("New token");
        TextField name = dialog.field("name", Fields.text("Name"));
        dialog.open("Create", () -> {
            String token = tokens.issue(visit.caller(), name.getValue().strip());
            visit.live().refresh();
            Dialogs.show(
                    "Your new token",
                    Parts.hint("Copy it now. Stoker keeps only its hash, and cannot show it again."),
                    CodeEditor.showing("Token", "", token));
        });
    }

    private void askToRevoke(Visit visit, String name) {
        Dialogs.confirm("Revoke the token " + name + "?", "Whatever uses it is refused from now on.", "Revoke", () -> {
            tokens.revoke(visit.caller(), name);
            visit.live().refresh();
        });
    }
}
