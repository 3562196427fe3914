package io.github.mpitck.model.litmus.program;

/** A mistake in a litmus file. The message starts with its line and column. */
public final class LitmusException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Lines and columns count from 1. */
  public LitmusException(int line, int column, String cause) {
    super(line + ":" + column + ": " + cause);
  }
}
