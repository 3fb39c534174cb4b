/** What administrators put on offer. */
@NullMarked
package io.stoker.api.admin;

import org.jspecify.annotations.NullMarked;
