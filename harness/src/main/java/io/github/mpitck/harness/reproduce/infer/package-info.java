/** Finds out by replays which answers of the library a test depends on, and how. */
@NullMarked
package io.github.mpitck.harness.reproduce.infer;

import org.jspecify.annotations.NullMarked;
