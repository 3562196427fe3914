package io.github.mpitck.conformance.datatype;

/** Which of the two C procedures of a name is called. */
enum Binding {
  PLAIN,
  /** The one that ends in {@code _c}. */
  LARGE_COUNT
}
