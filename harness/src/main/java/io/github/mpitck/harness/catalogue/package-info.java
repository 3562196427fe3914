/** The rules that tests check. */
@NullMarked
package io.github.mpitck.harness.catalogue;

import org.jspecify.annotations.NullMarked;
