/** An operational semantics of point-to-point communication, and a search of all its executions. */
@NullMarked
package io.github.mpitck.model.litmus.semantics;

import org.jspecify.annotations.NullMarked;
