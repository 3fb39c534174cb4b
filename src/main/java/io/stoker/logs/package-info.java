/** Captures what drivers and failed executors print, masked, and keeps it after their pods have gone. */
@NullMarked
package io.stoker.logs;

import org.jspecify.annotations.NullMarked;
