package io.stoker.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.stoker.exchange.JsonShape;
import io.stoker.platform.Problems;
import io.stoker.platform.Refusal;
import org.jspecify.annotations.Nullable;

/** A request's JSON, which is meant to have the shape of the record. */
public record Body<T extends Record>(ObjectNode json, Class<T> shape) {

    public T read(Problems problems) {
        return JsonShape.read(json, shape, problems);
    }

    /** Refuses JSON of another shape. */
    public T read() {
        Problems problems = new Problems();
        T value = read(problems);
        problems.refuseIfAny();
        return value;
    }

    public static <V> V required(@Nullable V value, String field) {
        if (value == null) {
            throw new Refusal.Invalid(field, "This field is required.");
        }
        return value;
    }
}
