/** Starts runs when they are due, accounts for every due time, and backfills past ones. */
@NullMarked
package io.stoker.schedule;

import org.jspecify.annotations.NullMarked;
