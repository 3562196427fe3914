/** The kit as tests of the JUnit Platform. */
@NullMarked
package io.github.mpitck.junit;

import org.jspecify.annotations.NullMarked;
