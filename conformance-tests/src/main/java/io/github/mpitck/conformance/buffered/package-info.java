/** The area buffered. */
@NullMarked
package io.github.mpitck.conformance.buffered;

import org.jspecify.annotations.NullMarked;
