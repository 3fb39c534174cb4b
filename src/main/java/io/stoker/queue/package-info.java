/** Decides when a run of the Priority-Based flow may start. */
@NullMarked
package io.stoker.queue;

import org.jspecify.annotations.NullMarked;
