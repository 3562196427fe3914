package io.github.mpitck.runner;

/** The exit statuses that users' scripts rely on. */
final class ExitStatus {
  static final int OK = 0;

  /** Something failed or was unsupported. */
  static final int FAILED = 1;

  /** A bad command line or input file. */
  static final int BAD_INPUT = 2;

  static final int COULD_NOT_RUN = 3;

  private ExitStatus() {}
}
