/** The console's frame: navigation and error pages. */
@NullMarked
package io.stoker.ui;

import org.jspecify.annotations.NullMarked;
