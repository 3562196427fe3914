package io.github.mpitck.spi;

import io.github.mpitck.api.Mpi;
import java.util.List;

/**
 * An implementation that hosts all the ranks of a job as threads of one JVM. One that a jar
 * provides is marked {@link Adapter}, and gets a new JVM for each world.
 */
public interface ThreadAdapter {
  /**
   * Makes a new world. The kit calls each of its ranks from a thread of its own.
   *
   * @param seed for whatever the implementation chooses at random
   * @return the ranks in order, not yet initialized
   */
  List<Mpi> newWorld(int ranks, long seed);
}
