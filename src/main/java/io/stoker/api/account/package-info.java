/** A user's own tokens, and a domain's secrets. */
@NullMarked
package io.stoker.api.account;

import org.jspecify.annotations.NullMarked;
