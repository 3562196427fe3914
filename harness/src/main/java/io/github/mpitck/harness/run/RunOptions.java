package io.github.mpitck.harness.run;

import io.github.mpitck.api.ThreadLevel;
import java.time.Duration;

/**
 * How tests are run.
 *
 * @param timeout how long the ranks may go without any call returning before the test has hung
 */
public record RunOptions(long seed, Duration timeout, ThreadLevel threadLevel, boolean failFast) {
  public static final int DEFAULT_TIMEOUT_SECONDS = 10;

  /** The defaults. A JVM has threads of its own, so it cannot honestly ask for less than this. */
  public static RunOptions withSeed(long seed) {
    return new RunOptions(
        seed, Duration.ofSeconds(DEFAULT_TIMEOUT_SECONDS), ThreadLevel.FUNNELED, false);
  }

  /** How long a test that can rescue its ranks waits for something that should happen. */
  Duration patience() {
    return timeout.dividedBy(5);
  }

  /** How long a job may take to start or to finalize. */
  Duration launchLimit() {
    return timeout.multipliedBy(2).plusSeconds(20);
  }
}
