package io.github.mpitck.harness.discovery;

import io.github.mpitck.api.ThreadLevel;
import java.util.Collections;
import java.util.List;

/**
 * The job that a test needs.
 *
 * @param threads what to ask of {@code MPI_Init_thread}
 */
public record JobShape(int ranks, ThreadLevel threads, Hosting hosting) {
  /** How many processes the launcher has to start. */
  public int processes() {
    return hosting.isWithinOneProcess() ? 1 : ranks;
  }

  /** How many ranks each of them has. */
  public int ranksPerProcess() {
    return ranks / processes();
  }

  /** This shape with at least a thread level. */
  public JobShape atLeast(ThreadLevel level) {
    return new JobShape(ranks, Collections.max(List.of(threads, level)), hosting);
  }
}
