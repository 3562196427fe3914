/** The runner's side of a run: driving tests through jobs, and judging what happens. */
@NullMarked
package io.github.mpitck.harness.run;

import org.jspecify.annotations.NullMarked;
