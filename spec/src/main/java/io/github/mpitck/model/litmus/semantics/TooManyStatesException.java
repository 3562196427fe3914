package io.github.mpitck.model.litmus.semantics;

/** A search was given up, so nothing is known about the program. */
public final class TooManyStatesException extends RuntimeException {
  private static final long serialVersionUID = 1;

  TooManyStatesException(int limit) {
    super("the program has more than " + limit + " states");
  }
}
