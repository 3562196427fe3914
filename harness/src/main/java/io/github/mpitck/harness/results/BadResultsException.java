package io.github.mpitck.harness.results;

import java.io.IOException;
import java.nio.file.Path;

/** A results file cannot be used. The message names the file, the cause and, if any, the line. */
public final class BadResultsException extends IOException {
  private static final long serialVersionUID = 1;

  BadResultsException(Path file, String cause) {
    super(file + ": " + cause);
  }

  BadResultsException(Path file, int line, String cause) {
    super(file + ":" + line + ": " + cause);
  }
}
