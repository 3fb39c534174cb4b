/** Tells people by email and webhook. */
@NullMarked
package io.stoker.alert;

import org.jspecify.annotations.NullMarked;
