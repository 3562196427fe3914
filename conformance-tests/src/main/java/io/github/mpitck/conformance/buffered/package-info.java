/** The space for buffered sends (§3.6). */
@NullMarked
package io.github.mpitck.conformance.buffered;

import org.jspecify.annotations.NullMarked;
