package io.github.mpitck.harness.variant;

/** Which comes first at the receiver, and so which queue makes the match. */
public enum Arrival {
  RECEIVE_FIRST,
  MESSAGE_FIRST
}
