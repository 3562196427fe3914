/** The area grequest. */
@NullMarked
package io.github.mpitck.conformance.grequest;

import org.jspecify.annotations.NullMarked;
