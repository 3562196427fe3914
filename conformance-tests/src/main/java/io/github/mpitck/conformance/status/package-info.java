/** The area status. */
@NullMarked
package io.github.mpitck.conformance.status;

import org.jspecify.annotations.NullMarked;
