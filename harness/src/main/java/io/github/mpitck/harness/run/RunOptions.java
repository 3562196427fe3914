package io.github.mpitck.harness.run;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.ThreadLevel;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How tests are run.
 *
 * @param timeout how long the ranks may go without any call returning before the test has hung
 * @param failFast whether to stop at the first failure that is not expected
 * @param standard the version to judge by, in place of the one that the library claims
 * @param jobs how many jobs run side by side
 */
public record RunOptions(
    long seed,
    Duration timeout,
    ThreadLevel threadLevel,
    boolean failFast,
    @Nullable MpiVersion standard,
    int jobs) {
  public static final int DEFAULT_TIMEOUT_SECONDS = 10;

  /** One job at a time, judged by the version that the library claims. */
  public RunOptions(long seed, Duration timeout, ThreadLevel threadLevel, boolean failFast) {
    this(seed, timeout, threadLevel, failFast, null, 1);
  }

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
