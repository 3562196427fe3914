/** Starting and ending the ranks of a job, as threads or as processes. */
@NullMarked
package io.github.mpitck.harness.job;

import org.jspecify.annotations.NullMarked;
