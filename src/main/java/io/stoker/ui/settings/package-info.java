/** What administrators put on offer, and a user's own settings. */
@NullMarked
package io.stoker.ui.settings;

import org.jspecify.annotations.NullMarked;
