/** What a conformance test is written with. */
@NullMarked
package io.github.mpitck.harness.test;

import org.jspecify.annotations.NullMarked;
