/** The families of calls that a rule governs, as parameters for tests to sweep. */
@NullMarked
package io.github.mpitck.harness.variant;

import org.jspecify.annotations.NullMarked;
