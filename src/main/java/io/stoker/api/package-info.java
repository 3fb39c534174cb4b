/** What every dialect of the REST API shares: authentication, request bodies, paging and errors. */
@NullMarked
package io.stoker.api;

import org.jspecify.annotations.NullMarked;
