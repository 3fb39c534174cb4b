/** Lucidworks' custom Spark jobs. */
@NullMarked
package io.stoker.api.lucidworks;

import org.jspecify.annotations.NullMarked;
