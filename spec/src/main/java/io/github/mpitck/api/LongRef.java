package io.github.mpitck.api;

/** An {@code MPI_Aint} or {@code MPI_Count} variable that a procedure writes. It starts as junk. */
public final class LongRef {
  private long value = (long) Status.JUNK << Integer.SIZE | Status.JUNK;

  /** The variable's value. */
  public long get() {
    return value;
  }

  /** Assigns the variable. */
  public void set(long value) {
    this.value = value;
  }
}
