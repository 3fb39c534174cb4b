/** Starts, watches and removes attempts, wherever they run. */
@NullMarked
package io.stoker.runner;

import org.jspecify.annotations.NullMarked;
