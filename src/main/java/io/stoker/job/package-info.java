/** Saved jobs, their validation and their revisions. */
@NullMarked
package io.stoker.job;

import org.jspecify.annotations.NullMarked;
