package io.github.mpitck.harness.variant;

/** One of the twelve calls that ask whether requests are complete. */
public sealed interface RequestCall permits Completion, Inspection {
  /** What a call takes, and how much of it it reports. */
  enum Shape {
    ONE,
    ANY,
    ALL,
    SOME;

    /** Whether the call takes an array of statuses. */
    public boolean hasStatusArray() {
      return this == ALL || this == SOME;
    }
  }

  /** What it takes and reports. */
  Shape shape();

  /** Whether it returns only when it has completed something. */
  boolean waits();

  /** Whether it completes the requests that it reports. */
  default boolean completes() {
    return this instanceof Completion;
  }
}
