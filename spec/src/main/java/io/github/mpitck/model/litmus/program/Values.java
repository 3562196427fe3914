package io.github.mpitck.model.litmus.program;

/** What a program's names hold, at its end or on the way. */
public interface Values {
  /** What a name holds until something is stored in it. */
  int NOTHING = -1;

  /** What a receive or a probe gets from {@code MPI_PROC_NULL}. */
  int FROM_NOBODY = -2;

  Program program();

  /**
   * What a name holds. For a variable or a probe it is an index in {@link Program#messages}, for a
   * flag 0 or 1, and for a request 1 if its latest operation was cancelled and otherwise 0.
   */
  int of(Name name);

  /** Whether the program has ended with a rank stuck. */
  default boolean deadlock() {
    return false;
  }

  /** Whether it has ended with a message that nobody received. */
  default boolean unreceived() {
    return false;
  }
}
