package io.github.mpitck.api;

/** The sizes that each library chooses for itself. */
public enum Limit implements Named {
  BSEND_OVERHEAD,
  MAX_LIBRARY_VERSION_STRING
}
