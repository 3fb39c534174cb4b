/** The list of jobs, and a job's page. */
@NullMarked
package io.stoker.ui.jobs;

import org.jspecify.annotations.NullMarked;
