/** The console's frame: sign-in, navigation and error pages. */
@NullMarked
package io.stoker.ui;

import org.jspecify.annotations.NullMarked;
