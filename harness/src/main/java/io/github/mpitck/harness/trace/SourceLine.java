package io.github.mpitck.harness.trace;

import java.util.Arrays;

/** Finds the line of a test in a stack trace. */
public final class SourceLine {
  private SourceLine() {}

  /** The line of a class, or of one within it, at which something was thrown. */
  public static String of(Throwable thrown, String className) {
    return Arrays.stream(thrown.getStackTrace())
        .filter(frame -> frame.getClassName().startsWith(className))
        .findFirst()
        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
        .orElse("the harness");
  }
}
