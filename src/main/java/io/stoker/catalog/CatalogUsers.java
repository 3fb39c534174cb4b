package io.stoker.catalog;

import java.util.List;

/** Says which jobs would break if an entry went away. */
public interface CatalogUsers {
    /** Names a few of the jobs that use the entry with this {@link Kind#key}. */
    List<String> jobsUsing(String key);
}
