/** Runs a litmus program on a library, and judges how it ends by the model. */
@NullMarked
package io.github.mpitck.conformance.litmus.run;

import org.jspecify.annotations.NullMarked;
