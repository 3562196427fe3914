/** Turns a test into a C program: it is recorded, replayed with other answers, and written out. */
@NullMarked
package io.github.mpitck.harness.reproduce;

import org.jspecify.annotations.NullMarked;
