/** Jobs, runs and schedules, in the dialect of IOMETE's API. */
@NullMarked
package io.stoker.api.jobs;

import org.jspecify.annotations.NullMarked;
