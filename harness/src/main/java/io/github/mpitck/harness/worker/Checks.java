package io.github.mpitck.harness.worker;

import io.github.mpitck.api.BadOutputException;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.test.Expectation.Mismatch;
import io.github.mpitck.harness.trace.Journal;
import io.github.mpitck.harness.trace.SourceLine;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Makes one rank's checks in one test, and reports those that fail. */
final class Checks {
  private final Sweep sweep;
  private final Journal journal;
  private final Link link;
  private final Set<String> checked = new LinkedHashSet<>();
  private String stake = "";
  private boolean overdue;
  private boolean failed;

  Checks(Sweep sweep, Journal journal, Link link) {
    this.sweep = sweep;
    this.journal = journal;
    this.link = link;
  }

  /** Judges a rule, with whatever happens meanwhile charged to it. */
  boolean judge(String rule, Supplier<Optional<Mismatch>> judgement) {
    if (!sweep.rules().contains(rule)) {
      throw new IllegalArgumentException("the test checks " + rule + " without declaring it");
    }
    String outer = stake;
    setStake(rule);
    overdue = false;
    Optional<Mismatch> mismatch;
    try {
      mismatch = judgement.get();
    } catch (MpiException | BadOutputException e) {
      mismatch = Optional.of(new Mismatch("no error", String.valueOf(e.getMessage())));
    } finally {
      setStake(outer);
    }
    checked.add(rule);
    if (mismatch.isPresent()) {
      List<String> calls = failed ? List.of() : journal.calls();
      failed = true;
      Mismatch found = mismatch.get();
      link.send(
          new Event.Violated(
              rule, found.expected(), found.seen(), where(new Throwable()), overdue, calls));
    }
    return mismatch.isEmpty();
  }

  /** Notes that the check in progress has waited as long as it will. */
  void markOverdue() {
    overdue = true;
  }

  /** The rule that is being checked, or empty. */
  String stake() {
    return stake;
  }

  boolean anyFailed() {
    return failed;
  }

  List<String> checked() {
    return List.copyOf(checked);
  }

  /** An error from MPI by its message, and any other by its type and where it arose. */
  static String describe(Throwable thrown) {
    if (thrown instanceof MpiException || thrown instanceof BadOutputException) {
      return String.valueOf(thrown.getMessage());
    }
    return thrown
        + Arrays.stream(thrown.getStackTrace())
            .filter(frame -> frame.getModuleName() == null)
            .findFirst()
            .map(frame -> " from " + frame.getFileName() + ":" + frame.getLineNumber())
            .orElse("");
  }

  /** The line of the test at which something was thrown. */
  String where(Throwable thrown) {
    return SourceLine.of(thrown, sweep.testClass().getName());
  }

  private void setStake(String rule) {
    stake = rule;
    journal.setStake(rule);
  }
}
