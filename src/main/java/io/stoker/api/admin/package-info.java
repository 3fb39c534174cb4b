/** What administrators manage. */
@NullMarked
package io.stoker.api.admin;

import org.jspecify.annotations.NullMarked;
