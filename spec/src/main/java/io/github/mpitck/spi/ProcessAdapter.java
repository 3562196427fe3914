package io.github.mpitck.spi;

import io.github.mpitck.api.Mpi;
import java.util.List;
import java.util.function.Consumer;

/**
 * An implementation whose ranks are processes, started by its own launcher. Each rank's JVM makes
 * an instance through the public constructor with no parameters. One that a jar provides is marked
 * {@link Adapter}.
 */
public interface ProcessAdapter {
  /**
   * Loads the implementation into this process.
   *
   * @param arguments what the runner was told about it, such as the path of a library
   * @param remarks takes a line for each thing that the reader of the results should know about how
   *     the implementation was loaded
   * @return this process's rank, not yet initialized
   * @throws AdapterException if it cannot be loaded
   */
  Mpi load(List<String> arguments, Consumer<String> remarks);
}
