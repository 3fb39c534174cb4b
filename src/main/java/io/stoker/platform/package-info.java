/** What every feature stands on: settings, refusals, the data folder, and the lease that runs the loops. */
@NullMarked
package io.stoker.platform;

import org.jspecify.annotations.NullMarked;
