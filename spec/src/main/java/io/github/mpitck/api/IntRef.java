package io.github.mpitck.api;

/** An {@code int} variable that a procedure writes. It holds junk until then. */
public final class IntRef {
  private int value = Status.JUNK;

  /** The variable's value. */
  public int get() {
    return value;
  }

  /** Assigns the variable. */
  public void set(int value) {
    this.value = value;
  }
}
