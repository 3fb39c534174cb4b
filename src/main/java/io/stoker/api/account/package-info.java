/** A user's own account and tokens. */
@NullMarked
package io.stoker.api.account;

import org.jspecify.annotations.NullMarked;
