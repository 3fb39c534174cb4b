/** Reads other tools' job definitions. Nothing in them is executed. */
@NullMarked
package io.stoker.exchange.imports;

import org.jspecify.annotations.NullMarked;
