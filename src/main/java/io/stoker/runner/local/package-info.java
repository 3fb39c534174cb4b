/** Runs attempts on the server's own machine, each as a child process. */
@NullMarked
package io.stoker.runner.local;

import org.jspecify.annotations.NullMarked;
