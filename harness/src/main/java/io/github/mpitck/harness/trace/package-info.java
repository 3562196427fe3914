/** The record of each rank's calls, which outlives the rank. */
@NullMarked
package io.github.mpitck.harness.trace;

import org.jspecify.annotations.NullMarked;
