/** Who is asking, and what they may do: users, domains, roles and tokens. */
@NullMarked
package io.stoker.access;

import org.jspecify.annotations.NullMarked;
