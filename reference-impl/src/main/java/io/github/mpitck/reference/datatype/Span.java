package io.github.mpitck.reference.datatype;

import org.jspecify.annotations.Nullable;

/** A lower and an upper bound. After a resize to a negative extent the upper one is the lesser. */
public record Span(long low, long high) {
  static final Span NOTHING = new Span(0, 0);

  /** The distance from the lower bound to the upper. */
  public long extent() {
    return high - low;
  }

  Span union(@Nullable Span other) {
    return other == null ? this : new Span(Math.min(low, other.low), Math.max(high, other.high));
  }
}
