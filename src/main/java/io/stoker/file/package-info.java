/** Uploaded jars, scripts and archives. */
@NullMarked
package io.stoker.file;

import org.jspecify.annotations.NullMarked;
