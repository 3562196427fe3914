package io.github.mpitck.reference.engine;

/** The communication modes of §3.4, and one of our own. */
public enum SendMode {
  STANDARD,
  BUFFERED,
  SYNCHRONOUS,
  READY,
  /** A standard send of a copy, so that a receive can overwrite the buffer meanwhile. */
  DETACHED
}
