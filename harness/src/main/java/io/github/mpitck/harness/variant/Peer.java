package io.github.mpitck.harness.variant;

/** Who sends to rank 0. Libraries have a separate path for messages to oneself. */
public enum Peer {
  OTHER,
  SELF;

  /** The sender's rank. */
  public int rank() {
    return this == SELF ? 0 : 1;
  }
}
