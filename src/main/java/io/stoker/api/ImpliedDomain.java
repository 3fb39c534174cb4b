package io.stoker.api;

import io.stoker.access.Access;
import io.stoker.access.Caller;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The domain of a dialect that has none in its path: the header's, or else the caller's only one, or else {@code default}. */
public record ImpliedDomain(String name) {
    static final String HEADER = "X-Stoker-Domain";

    static ImpliedDomain of(@Nullable String header, Caller caller, Access access) {
        if (header != null && !header.isBlank()) {
            return new ImpliedDomain(header.strip());
        }
        List<String> own = access.domainsOf(caller);
        return new ImpliedDomain(own.size() == 1 ? own.get(0) : Access.DEFAULT_DOMAIN);
    }
}
