package io.stoker.api;

import java.util.List;
import java.util.function.Function;

/** A list, or one page of it. */
public record Items<T>(List<T> items) {
    public static <S, T> Items<T> of(List<S> sources, Function<S, T> toJson) {
        return new Items<>(sources.stream().map(toJson).toList());
    }
}
