package io.github.mpitck.model.litmus.program;

/**
 * An action, and where it stands in its file.
 *
 * @param text the statement as it was written
 */
public record Statement(int line, int column, String text, Action action) {
  /** A mistake in this statement. */
  public LitmusException mistake(String cause) {
    return new LitmusException(line, column, cause);
  }
}
