/** Uploads, and the addresses from which pods fetch them. */
@NullMarked
package io.stoker.api.files;

import org.jspecify.annotations.NullMarked;
