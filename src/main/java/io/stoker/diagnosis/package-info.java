/** Explains why a run failed. */
@NullMarked
package io.stoker.diagnosis;

import org.jspecify.annotations.NullMarked;
