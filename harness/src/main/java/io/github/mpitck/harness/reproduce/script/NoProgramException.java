package io.github.mpitck.harness.reproduce.script;

/** No C program would be faithful to the test. The message says why. */
public final class NoProgramException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The reason completes "there is no program, because". */
  public NoProgramException(String reason) {
    super(reason);
  }
}
