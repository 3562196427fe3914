/** The area datatype. */
@NullMarked
package io.github.mpitck.conformance.datatype;

import org.jspecify.annotations.NullMarked;
