/** Stoker: a console for Apache Spark jobs on Kubernetes. */
@NullMarked
package io.stoker;

import org.jspecify.annotations.NullMarked;
