/** Files of known violations, and runs that fail only on what is not in them. */
@NullMarked
package io.github.mpitck.harness.gate;

import org.jspecify.annotations.NullMarked;
