/** What runs use: measured while they run, and summed when they end. */
@NullMarked
package io.stoker.usage;

import org.jspecify.annotations.NullMarked;
