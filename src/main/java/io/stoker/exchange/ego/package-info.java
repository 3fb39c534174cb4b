/** IBM's {@code spark.ego.*} parameters, and what each becomes on Kubernetes. */
@NullMarked
package io.stoker.exchange.ego;

import org.jspecify.annotations.NullMarked;
