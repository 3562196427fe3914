/** Seeded random litmus programs, and smaller versions of one. */
@NullMarked
package io.github.mpitck.model.litmus.random;

import org.jspecify.annotations.NullMarked;
