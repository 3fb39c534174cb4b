/** Files that Stoker carries to a run. */
@NullMarked
package io.stoker.file;

import org.jspecify.annotations.NullMarked;
