package io.github.mpitck.harness.run;

import io.github.mpitck.harness.discovery.TestCase;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * What the jobs of one run share.
 *
 * @param allowance how many more jobs tests may end before a run that skips as little as it can
 *     falls back to two for each sweep
 * @param takesSamples whether one test stands for those of its sweep that end their jobs alike
 */
record RunContext(
    RunOptions options,
    Forecast forecast,
    Precedents precedents,
    Ledger ledger,
    AtomicInteger allowance,
    boolean takesSamples) {
  /** A few minutes for a library that always hangs. */
  private static final int ALLOWANCE = 128;

  /** So few expected hangs and crashes are cheap enough to run them all. */
  private static final int NOT_WORTH_SAMPLING = 8;

  RunContext(RunOptions options, List<TestCase> tests, Forecast forecast, RunListener listener) {
    this(
        options,
        forecast,
        new Precedents(options),
        new Ledger(listener, forecast, options.failFast()),
        new AtomicInteger(ALLOWANCE),
        forecast.purpose() == Forecast.Purpose.GATE
            && tests.stream().filter(test -> forecast.of(test.id()).isDoomed()).count()
                > NOT_WORTH_SAMPLING);
  }
}
