/** Shows a live driver's own pages, away from the console. */
@NullMarked
package io.stoker.sparkui;

import org.jspecify.annotations.NullMarked;
