/** Tests that nobody wrote: random programs and datatypes, judged by the models. */
@NullMarked
package io.github.mpitck.conformance.fuzz;

import org.jspecify.annotations.NullMarked;
