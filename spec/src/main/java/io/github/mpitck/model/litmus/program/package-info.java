/** Litmus programs, and claims about how they end. */
@NullMarked
package io.github.mpitck.model.litmus.program;

import org.jspecify.annotations.NullMarked;
