/** The command line, which calls a server's API and starts none. */
@NullMarked
package io.stoker.cli;

import org.jspecify.annotations.NullMarked;
