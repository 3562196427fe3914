/** The area completion. */
@NullMarked
package io.github.mpitck.conformance.completion;

import org.jspecify.annotations.NullMarked;
