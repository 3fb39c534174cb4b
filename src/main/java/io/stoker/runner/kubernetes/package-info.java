/** Runs attempts as pods. The manifests are built by pure classes, and this is the only Kubernetes client. */
@NullMarked
package io.stoker.runner.kubernetes;

import org.jspecify.annotations.NullMarked;
