/** What a job says, as immutable records. Text that was left out is empty, never null. */
@NullMarked
package io.stoker.definition;

import org.jspecify.annotations.NullMarked;
