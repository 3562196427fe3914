/** Persistent requests (§3.9). */
@NullMarked
package io.github.mpitck.conformance.persistent;

import org.jspecify.annotations.NullMarked;
