package io.github.mpitck.api.declaration;

/**
 * One C parameter of a procedure.
 *
 * @param javaIndex its place among the Java parameters, or {@link #RESULT} or {@link #ALWAYS_NULL}
 */
public record Argument(
    String name, Class<?> type, Direction direction, IntKind kind, int javaIndex) {
  /** The output that the Java method returns. */
  public static final int RESULT = -1;

  /** A pointer that is always NULL. */
  public static final int ALWAYS_NULL = -2;
}
