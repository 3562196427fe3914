package io.github.mpitck.api;

import java.util.Optional;

/** The arrays that stand for the special values of a weights argument (§8.5.4). */
public final class Weights {
  public static final int[] UNWEIGHTED = {};
  public static final int[] EMPTY = {};

  private Weights() {}

  /** The name in C of a value that is one of them. */
  public static Optional<String> cName(Object value) {
    if (value.equals(UNWEIGHTED)) {
      return Optional.of("MPI_UNWEIGHTED");
    }
    return value.equals(EMPTY) ? Optional.of("MPI_WEIGHTS_EMPTY") : Optional.empty();
  }
}
