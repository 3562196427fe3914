package io.github.mpitck.runner;

import io.github.mpitck.conformance.fuzz.Servant;
import io.github.mpitck.harness.run.Dialogue;
import io.github.mpitck.harness.run.RunOptions;
import java.io.IOException;
import java.time.Duration;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options with which {@code litmus} and {@code fuzz} reach an implementation. */
final class TrialOptions {
  @Mixin final ImplementationOptions implementation = new ImplementationOptions();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "For the random choices. Default: ${DEFAULT-VALUE}.")
  long seed = 1;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      converter = Converters.Seconds.class,
      description = "How long no call may return before a program has hung. Default: 2.")
  private Duration timeout = Duration.ofSeconds(2);

  /** Finds the implementation, for jobs of up to so many ranks. */
  Dialogue connect(int ranks) throws InterruptedException, IOException {
    var options = new RunOptions(seed, timeout, RunOptions.withSeed(seed).threadLevel(), false);
    return new Dialogue(implementation.resolve(ranks, 1).launcher(), options, Servant.class);
  }
}
