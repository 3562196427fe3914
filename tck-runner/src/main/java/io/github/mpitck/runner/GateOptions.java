package io.github.mpitck.runner;

import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.gate.BadExpectationsException;
import io.github.mpitck.harness.gate.Gate;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make a run fail only on what is new. */
final class GateOptions {
  @Option(
      names = "--expect",
      paramLabel = "FILE",
      description = "A YAML list of known violations. Only others make the exit status 1.")
  private @Nullable Path file;

  @Option(names = "--update-expect", description = "Create or rewrite that file from this run.")
  private boolean update;

  @Option(
      names = "--exhaustive",
      description = "With --expect, run every test that is known to hang or crash, not a sample.")
  private boolean exhaustive;

  /** The gate, if one was asked for. */
  Optional<Gate> open(Suite suite, boolean failFast) {
    if (file == null) {
      if (update || exhaustive) {
        throw new BadInputException(
            (update ? "--update-expect" : "--exhaustive") + " needs --expect FILE");
      }
      return Optional.empty();
    } else if (update && failFast) {
      throw new BadInputException("--update-expect needs the whole run, so leave out --fail-fast");
    }
    Gate.Mode check = exhaustive ? Gate.Mode.CHECK_EXHAUSTIVELY : Gate.Mode.CHECK;
    try {
      return Optional.of(Gate.open(file, suite, update ? Gate.Mode.UPDATE : check));
    } catch (BadExpectationsException e) {
      throw new BadInputException(e.getMessage());
    }
  }
}
