package io.github.mpitck.api;

/** The arrays that stand for a null pointer, which suits an argument that is not significant. */
public final class NullArray {
  public static final int[] INTS = {};
  public static final long[] LONGS = {};
  public static final Datatype[] TYPES = {};

  private NullArray() {}

  /** Whether a value is one of them. */
  public static boolean is(Object value) {
    return value.equals(INTS) || value.equals(LONGS) || value.equals(TYPES);
  }
}
