package io.github.mpitck.runner;

import org.jspecify.annotations.Nullable;

/** The command line, or a file that it names, is wrong. The message is all that the user sees. */
final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  BadInputException(@Nullable String message) {
    super(message);
  }
}
