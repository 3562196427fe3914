package io.github.mpitck.harness.variant;

/** The modes of a send (§3.4). */
public enum Mode {
  STANDARD,
  BUFFERED,
  SYNCHRONOUS,
  /** Correct only if the receive has been posted. */
  READY
}
