/** The rank's side of a run. */
@NullMarked
package io.github.mpitck.harness.worker;

import org.jspecify.annotations.NullMarked;
