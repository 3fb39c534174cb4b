package io.stoker.api.admin;

import io.stoker.access.Caller;
import io.stoker.api.Body;
import io.stoker.api.Items;
import io.stoker.catalog.Catalog;
import io.stoker.catalog.Kind;
import io.stoker.platform.Refusal;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;

/** The five routes that each kind of catalog entry has. An entry's id is its name. */
abstract class CatalogRoutes<T, J extends Record> {
    private final Catalog catalog;
    private final Kind<T> kind;

    CatalogRoutes(Catalog catalog, Kind<T> kind) {
        this.catalog = catalog;
        this.kind = kind;
    }

    abstract J toJson(T entry);

    abstract T fromJson(J json);

    @GetMapping
    Items<J> list() {
        return Items.of(catalog.all(kind), this::toJson);
    }

    @GetMapping("/{name}")
    J get(@PathVariable String name) {
        return toJson(catalog.get(kind, name));
    }

    @PostMapping
    J add(Caller caller, Body<J> body) {
        return toJson(catalog.add(caller, kind, fromJson(body.read())));
    }

    @PutMapping("/{name}")
    J change(Caller caller, @PathVariable String name, Body<J> body) {
        if (!body.json().path("name").asText(name).equals(name)) {
            throw new Refusal.Invalid("name", "Jobs refer to this by its name, so the name cannot change.");
        }
        body.json().put("name", name);
        return toJson(catalog.change(caller, kind, fromJson(body.read())));
    }

    @DeleteMapping("/{name}")
    J remove(Caller caller, @PathVariable String name) {
        return toJson(catalog.remove(caller, kind, name));
    }

    static String word(@Nullable String text) {
        return text == null ? "" : text.strip();
    }
}
