/** Pure: jobs in and out of the formats that other tools use. */
@NullMarked
package io.stoker.exchange;

import org.jspecify.annotations.NullMarked;
