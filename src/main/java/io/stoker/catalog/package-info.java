/** What is on offer: clusters, namespaces, node types, volumes and registries. */
@NullMarked
package io.stoker.catalog;

import org.jspecify.annotations.NullMarked;
