package io.stoker.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** A multipart form, as {@code curl -F} sends it. */
public final class Form {
    private static final String BOUNDARY = "----boundary-of-the-test";
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();

    /** Each is {@code name=value}. */
    public Form fields(String... fields) {
        Arrays.stream(fields)
                .map(field -> field.split("=", 2))
                .forEach(field -> part("name=\"" + field[0] + "\"", field[1].getBytes(UTF_8)));
        return this;
    }

    public Form file(String field, String name, byte[] content) {
        return part("name=\"" + field + "\"; filename=\"" + name + "\"", content);
    }

    public Api.Answer post(Api api, String path) {
        body.writeBytes(("--" + BOUNDARY + "--\r\n").getBytes(UTF_8));
        return api.with("Content-Type", "multipart/form-data; boundary=" + BOUNDARY)
                .send("POST", path, body.toByteArray());
    }

    private Form part(String disposition, byte[] content) {
        body.writeBytes(
                ("--" + BOUNDARY + "\r\nContent-Disposition: form-data; " + disposition + "\r\n\r\n").getBytes(UTF_8));
        body.writeBytes(content);
        body.writeBytes("\r\n".getBytes(UTF_8));
        return this;
    }
}
