package io.github.mpitck.harness.worker;

/** Unwinds a rank from a test that cannot go on, because another rank has left or the job ends. */
final class Abandoned extends RuntimeException {
  private static final long serialVersionUID = 1;

  Abandoned() {
    super("another rank left the test");
  }
}
