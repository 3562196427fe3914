package io.github.mpitck.harness.test;

/** Ends a test that needs something which the standard does not require of this library. */
public final class NotApplicable extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Says what it needs. */
  public NotApplicable(String reason) {
    super(reason);
  }
}
