package io.stoker.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import io.stoker.platform.Refusal;
import io.stoker.ui.kit.Toasts;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.dao.DataIntegrityViolationException;

/** Tells the user why a click did nothing. */
@org.springframework.stereotype.Component
class ActionFailures implements VaadinServiceInitListener {
    private static final Logger LOG = LoggerFactory.getLogger(ActionFailures.class);

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.getSource()
                .addSessionInitListener(
                        started -> started.getSession().setErrorHandler(error -> report(error.getThrowable())));
    }

    private static void report(Throwable failure) {
        String message;
        if (failure instanceof Refusal refusal) {
            message = refusal.getMessage();
        } else if (failure instanceof DataIntegrityViolationException
                || failure instanceof ConcurrencyFailureException) {
            message = "Someone else changed this at the same moment. Nothing was saved: try again.";
        } else {
            LOG.error("An action in the console failed", failure);
            message = "Stoker failed to do that. Its log has the cause.";
        }
        if (UI.getCurrent() != null) {
            Toasts.refused(message);
        }
    }
}
