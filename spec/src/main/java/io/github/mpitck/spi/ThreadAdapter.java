package io.github.mpitck.spi;

import io.github.mpitck.api.Mpi;
import java.util.List;

/** An implementation that hosts all the ranks of a job as threads of one JVM. */
public interface ThreadAdapter {
  /**
   * Makes a new world. The kit calls each of its ranks from a thread of its own, and interrupts
   * those threads to end a job that is stuck.
   *
   * @param seed for whatever the implementation chooses at random
   * @return the ranks in order, not yet initialized
   */
  List<Mpi> newWorld(int ranks, long seed);

  /** Whether the tests of extensions run without being asked for. */
  default Extensions extensions() {
    return Extensions.UNDECLARED;
  }
}
