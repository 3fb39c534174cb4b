/** Moves runs forward from what their runners report. */
@NullMarked
package io.stoker.reconcile;

import org.jspecify.annotations.NullMarked;
