/** The parts from which pages are built. */
@NullMarked
package io.stoker.ui.kit;

import org.jspecify.annotations.NullMarked;
