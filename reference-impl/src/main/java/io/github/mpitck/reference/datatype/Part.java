package io.github.mpitck.reference.datatype;

/** Copies of a type at equal distances. Every derived type is a list of these. */
record Part(long offset, long count, long stride, Type element) {
  /** Copies that follow each other at the distance of their extent. */
  static Part block(long offset, long count, Type element) {
    return new Part(offset, count, element.extent(), element);
  }

  /** What all the copies cover, given what one covers. */
  Span cover(Span one) {
    long last = Math.multiplyExact(count - 1, stride);
    return new Span(
        Math.addExact(one.low(), Math.addExact(offset, Math.min(0, last))),
        Math.addExact(one.high(), Math.addExact(offset, Math.max(0, last))));
  }
}
