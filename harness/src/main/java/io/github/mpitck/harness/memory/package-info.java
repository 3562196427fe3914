/** Buffers for tests, and messages that can be recognised in them. */
@NullMarked
package io.github.mpitck.harness.memory;

import org.jspecify.annotations.NullMarked;
