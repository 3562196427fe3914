/** Finding tests, expanding their parameters and selecting among them, without running any. */
@NullMarked
package io.github.mpitck.harness.discovery;

import org.jspecify.annotations.NullMarked;
