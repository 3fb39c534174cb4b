package io.stoker.catalog;

import static java.util.stream.Collectors.toMap;

import io.stoker.platform.StoredJson;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The catalog at one moment. A registry's password is masked. */
public final class Offering {
    private final Map<String, String> contents;

    Offering(List<CatalogEntry> entries) {
        contents = entries.stream().collect(toMap(CatalogEntry::id, CatalogEntry::content));
    }

    public <T> Optional<T> find(Kind<T> kind, String name) {
        return Optional.ofNullable(contents.get(kind.key(name))).map(content -> StoredJson.read(content, kind.type()));
    }
}
