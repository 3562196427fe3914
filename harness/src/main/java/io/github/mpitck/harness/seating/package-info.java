/** Lets endpoints stand in for processes, so that any test can run with endpoints as its ranks. */
@NullMarked
package io.github.mpitck.harness.seating;

import org.jspecify.annotations.NullMarked;
