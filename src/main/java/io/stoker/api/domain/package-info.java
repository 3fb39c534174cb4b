/** What a domain's owners manage. */
@NullMarked
package io.stoker.api.domain;

import org.jspecify.annotations.NullMarked;
