/** Pure: what a definition must satisfy on its own, with a class for each part. */
@NullMarked
package io.stoker.job.rules;

import org.jspecify.annotations.NullMarked;
