package io.github.mpitck.harness.job;

import io.github.mpitck.api.ThreadLevel;

/** Starts jobs of one implementation. */
public interface Launcher {
  /** Starts the workers. Each says {@code Ready} or {@code CannotStart}, unless it dies first. */
  Job launch(int ranks, ThreadLevel level, long seed);
}
