package io.github.mpitck.reference.engine;

/** The communication modes of §3.4. */
public enum SendMode {
  STANDARD,
  BUFFERED,
  SYNCHRONOUS,
  READY
}
