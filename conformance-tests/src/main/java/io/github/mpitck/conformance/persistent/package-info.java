/** The area persistent. */
@NullMarked
package io.github.mpitck.conformance.persistent;

import org.jspecify.annotations.NullMarked;
