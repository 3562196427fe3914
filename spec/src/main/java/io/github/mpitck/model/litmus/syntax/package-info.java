/** Reads litmus files. */
@NullMarked
package io.github.mpitck.model.litmus.syntax;

import org.jspecify.annotations.NullMarked;
