package io.github.mpitck.api;

/** The adapter or its library lacks a procedure or a constant. */
public final class UnsupportedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** For a procedure that the adapter does not implement. */
  public UnsupportedException() {
    this("this procedure");
  }

  /** For the procedure or constant with this C name. */
  public UnsupportedException(String name) {
    super("the implementation lacks " + name);
  }
}
