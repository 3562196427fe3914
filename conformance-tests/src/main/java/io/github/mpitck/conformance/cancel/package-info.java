/** Cancelling sends and receives (§3.8.4). */
@NullMarked
package io.github.mpitck.conformance.cancel;

import org.jspecify.annotations.NullMarked;
