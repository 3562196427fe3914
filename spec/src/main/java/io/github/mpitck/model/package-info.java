/** Executable models of the standard's definitions, which give tests their expected values. */
@NullMarked
package io.github.mpitck.model;

import org.jspecify.annotations.NullMarked;
