/** Run history, and a run's page. */
@NullMarked
package io.stoker.ui.runs;

import org.jspecify.annotations.NullMarked;
