package io.github.mpitck.harness.worker;

import java.time.Duration;

/**
 * A time limit for a polling loop. Each turn of the loop counts for a millisecond or two at most,
 * so the limit stretches on a machine that is too busy to run the ranks.
 */
final class Deadline {
  private static final long MAX_TURN_NANOS = 2_000_000;

  private long remaining;
  private long lastTurn = System.nanoTime();

  Deadline(Duration limit) {
    remaining = limit.toNanos();
  }

  /** Counts a turn, and tells whether the time is up. */
  boolean hasPassed() {
    long now = System.nanoTime();
    remaining -= Math.min(now - lastTurn, MAX_TURN_NANOS);
    lastTurn = now;
    return remaining <= 0;
  }
}
