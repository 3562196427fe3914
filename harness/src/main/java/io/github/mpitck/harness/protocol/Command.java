package io.github.mpitck.harness.protocol;

import io.github.mpitck.api.MpiVersion;
import java.time.Duration;
import java.util.List;

/** What the runner tells a rank. */
public sealed interface Command {
  /**
   * Run a test.
   *
   * @param patience how long to wait for something that should happen
   * @param brief how long to wait instead on the rules in {@code overdue}
   * @param overdue the rules for which this library has already outlasted the full patience
   */
  record Run(
      String testClass,
      String sweep,
      int index,
      long seed,
      Duration patience,
      Duration brief,
      List<String> overdue)
      implements Command {}

  /** Every rank has arrived at the sync. These are their texts, by rank. */
  record Release(List<String> texts) implements Command {}

  /** Another rank has left the test, so stop waiting for it. */
  record Abandon() implements Command {}

  /** Let tests call the procedures of this version, whichever the library claims. */
  record JudgeBy(MpiVersion standard) implements Command {}

  /** Say which of these names the library does not export. */
  record LookUp(List<String> names) implements Command {}

  /** Say which procedures of the standard the implementation lacks. */
  record ListLacking() implements Command {}

  /** Say which procedures the body of the last test called. */
  record ListCalled() implements Command {}

  /** Finalize and exit. */
  record Stop() implements Command {}
}
