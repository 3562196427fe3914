/** The conformance tests, a package an area. */
@NullMarked
package io.github.mpitck.conformance;

import org.jspecify.annotations.NullMarked;
