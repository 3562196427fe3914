package io.github.mpitck.api.declaration;

/** Which way an argument carries information. */
public enum Direction {
  IN,
  OUT,
  IN_OUT;

  /** Whether the procedure may write the argument. */
  public boolean isWritten() {
    return this != IN;
  }
}
