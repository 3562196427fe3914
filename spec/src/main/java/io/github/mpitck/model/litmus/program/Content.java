package io.github.mpitck.model.litmus.program;

import java.util.OptionalInt;

/**
 * All that a receiver can learn about a message.
 *
 * @param value what it carries, which is nothing if its size is 0
 * @param size in bytes, or {@link #ANY_SIZE}
 */
public record Content(int source, int tag, OptionalInt value, int size) {
  /** The size of a message that leaves it to the run. */
  public static final int ANY_SIZE = -1;

  /** Whether a probe says the same of both. */
  public boolean looksLike(Content other) {
    return source == other.source && tag == other.tag && size == other.size;
  }

  @Override
  public String toString() {
    return value.isPresent() ? Integer.toString(value.getAsInt()) : "an empty message";
  }
}
