package io.github.mpitck.reference.datatype;

/**
 * A basic datatype, as C lays it out on a 64-bit machine.
 *
 * @param parts 2 for a complex number, else 1
 * @param width the size of one part
 * @param externalWidth the size of one part in external32
 */
record Basic(String name, int parts, int width, int externalWidth, Encoding encoding) {
  /** What has to be done to a part, beyond ordering its bytes, when its format changes. */
  enum Encoding {
    BITS,
    SIGNED,
    LONG_DOUBLE
  }

  int size() {
    return parts * width;
  }

  int externalSize() {
    return parts * externalWidth;
  }
}
