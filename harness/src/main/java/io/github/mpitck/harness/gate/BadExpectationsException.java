package io.github.mpitck.harness.gate;

import java.io.IOException;
import java.nio.file.Path;

/** An expectation file cannot be used. The message names the file, the cause and any line. */
public final class BadExpectationsException extends IOException {
  private static final long serialVersionUID = 1;

  BadExpectationsException(Path file, String cause) {
    super(file + ": " + cause);
  }

  BadExpectationsException(Path file, int line, String cause) {
    super(file + ":" + line + ": " + cause);
  }
}
