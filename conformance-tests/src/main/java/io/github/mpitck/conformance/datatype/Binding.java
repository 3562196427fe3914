package io.github.mpitck.conformance.datatype;

import io.github.mpitck.harness.variant.Since;

/** Which of the two C procedures of a name is called. */
enum Binding {
  PLAIN,
  /** The one that ends in {@code _c}. */
  @Since("4.0")
  LARGE_COUNT
}
