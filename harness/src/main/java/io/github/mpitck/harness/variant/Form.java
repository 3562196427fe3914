package io.github.mpitck.harness.variant;

/** The forms in which a send or receive can be called. */
public enum Form {
  BLOCKING,
  NONBLOCKING,
  PERSISTENT
}
