package io.github.mpitck.reference.engine;

/** Work of several stages, which the engine carries on whenever it makes progress. */
public interface Task {
  /** Does what can be done without waiting, and tells whether there was anything. */
  boolean advance();

  /** Whether nothing is left to do. */
  boolean isOver();
}
