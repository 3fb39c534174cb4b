/** Runs and their attempts: how they start, the states that they go through, and their history. */
@NullMarked
package io.stoker.run;

import org.jspecify.annotations.NullMarked;
