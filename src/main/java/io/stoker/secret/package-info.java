/** Encrypted values, and the masking of sensitive ones. */
@NullMarked
package io.stoker.secret;

import org.jspecify.annotations.NullMarked;
