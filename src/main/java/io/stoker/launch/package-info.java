/** Pure: a definition and the catalog go in, and a plan for one attempt comes out. */
@NullMarked
package io.stoker.launch;

import org.jspecify.annotations.NullMarked;
