/** Apache Livy's batches. */
@NullMarked
package io.stoker.api.livy;

import org.jspecify.annotations.NullMarked;
