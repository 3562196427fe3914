package io.github.mpitck.model.litmus.program;

import java.util.Locale;

/** A way of making a program's calls that must not change what the program can do. */
public enum Twist {
  /** Tags are moved up to just below {@code MPI_TAG_UB}. */
  HIGH_TAGS,
  /** The communicator numbers the processes backwards. */
  REVERSED_RANKS,
  /** Each rank is sent a message on another communicator, which the program must not see. */
  DECOYS,
  /** Sends and receives use their large-count forms. */
  LARGE_COUNTS,
  /** Receive buffers are larger than any message. */
  ROOMY_BUFFERS,
  /** Statuses are ignored wherever the result can be told without them. */
  NO_STATUSES,
  /** Statuses say "cancelled" before each call that fills them. */
  STALE_STATUSES,
  /** A blocking probe is a loop around its nonblocking form. */
  POLLED_PROBES,
  /** A wait is a loop around the test of the same family. */
  POLLED_WAITS,
  /** One request is completed as a list, by the "all", "any" or "some" call. */
  VIA_ALL,
  VIA_ANY,
  VIA_SOME,
  /** Messages are made of this type, if every size is a multiple of it. */
  INTS,
  WIDE_CHARS;

  /** The word for it in a {@code with} line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
