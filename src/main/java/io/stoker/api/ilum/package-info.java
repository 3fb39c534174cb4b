/** Ilum's submit API. */
@NullMarked
package io.stoker.api.ilum;

import org.jspecify.annotations.NullMarked;
