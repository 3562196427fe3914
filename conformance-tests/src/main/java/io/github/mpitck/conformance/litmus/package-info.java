/** The litmus files that ship with the kit, as tests. */
@NullMarked
package io.github.mpitck.conformance.litmus;

import org.jspecify.annotations.NullMarked;
