package io.stoker.alert;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.stoker.platform.Settings;
import java.io.IOException;
import java.util.Optional;
import org.springframework.mail.javamail.JavaMailSender;
import org.springframework.mail.javamail.MimeMessageHelper;
import org.springframework.stereotype.Component;

/** Sends alerts through the server that {@code spring.mail.*} names. */
@Component
class Mailer {
    static final String NO_SERVER = "No mail server is set up. An administrator names one in spring.mail.host.";
    private final Optional<JavaMailSender> server;
    private final String from;

    Mailer(Optional<JavaMailSender> server, Settings settings) {
        this.server = server;
        this.from = settings.alerts().from();
    }

    boolean isSetUp() {
        return server.isPresent();
    }

    void send(String address, AlertMessage alert) throws IOException {
        server.orElseThrow(() -> new IOException(NO_SERVER)).send(mail -> {
            MimeMessageHelper fields = new MimeMessageHelper(mail, UTF_8.name());
            fields.setFrom(from);
            fields.setTo(address);
            fields.setSubject("[Stoker] " + alert.title());
            fields.setText(alert.plainText());
            mail.setHeader("Stoker-Delivery", alert.id());
        });
    }
}
