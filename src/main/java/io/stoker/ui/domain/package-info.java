/** What a domain's owners manage. */
@NullMarked
package io.stoker.ui.domain;

import org.jspecify.annotations.NullMarked;
