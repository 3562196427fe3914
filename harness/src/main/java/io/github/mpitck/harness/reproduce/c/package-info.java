/** Writes scripts and their claims as C. */
@NullMarked
package io.github.mpitck.harness.reproduce.c;

import org.jspecify.annotations.NullMarked;
