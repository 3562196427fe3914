package io.github.mpitck.harness.variant;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;

/** Which wildcards a receive or probe uses. */
public enum Wildcards {
  NONE,
  SOURCE,
  TAG,
  BOTH;

  /** The source argument that asks for a message from this rank. */
  public int source(int rank) {
    return this == SOURCE || this == BOTH ? ANY_SOURCE : rank;
  }

  /** The tag argument that asks for a message with this tag. */
  public int tag(int tag) {
    return this == TAG || this == BOTH ? ANY_TAG : tag;
  }
}
