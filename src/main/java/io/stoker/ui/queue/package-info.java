/** The queues of a domain's namespaces. */
@NullMarked
package io.stoker.ui.queue;

import org.jspecify.annotations.NullMarked;
