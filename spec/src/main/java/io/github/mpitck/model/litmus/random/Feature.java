package io.github.mpitck.model.litmus.random;

import java.util.Locale;

/** Something that random programs can be told to do without. */
public enum Feature {
  CANCELLED_SENDS,
  CANCELLED_RECEIVES,
  PERSISTENT_REQUESTS,
  PERSISTENT_BUFFERED_SENDS,
  BUFFERED_SENDS,
  SYNCHRONOUS_SENDS,
  READY_SENDS,
  PROBES,
  MATCHING_PROBES,
  SEND_RECEIVES,
  FREED_REQUESTS,
  REQUEST_LISTS,
  WILDCARDS,
  BARRIERS,
  SENDS_TO_SELF,
  NULL_PEERS,
  NULL_PEER_REQUESTS,
  EMPTY_MESSAGES,
  LARGE_MESSAGES;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
