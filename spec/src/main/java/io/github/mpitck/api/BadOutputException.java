package io.github.mpitck.api;

/** An MPI call reported success, but left its result unwritten or wrote one that it cannot have. */
public final class BadOutputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Says what the call did. */
  public BadOutputException(String message) {
    super(message);
  }
}
