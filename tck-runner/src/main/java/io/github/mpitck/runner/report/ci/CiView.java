package io.github.mpitck.runner.report.ci;

import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.TestResult.RankTrace;
import io.github.mpitck.harness.results.TestResult.Violation;
import io.github.mpitck.runner.report.Conclusion;
import io.github.mpitck.runner.report.Failures;
import io.github.mpitck.runner.report.Sections;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A run as CI and test frameworks see it: each test is green, red or skipped. */
public final class CiView {
  private static final int CALLS_SHOWN = 10;

  /** How a test counts. */
  public enum Mark {
    NONE,
    FAILURE,
    /** A hang or a crash. */
    ERROR,
    /** It did not run, or went wrong as expected. */
    SKIPPED;

    /** Whether it fails the build. */
    public boolean isRed() {
      return this == FAILURE || this == ERROR;
    }
  }

  private final Failures failures;
  private final List<TestResult> tests;

  /** The view of some results. */
  public CiView(Results results) {
    failures = new Failures(results);
    tests = Stream.concat(failures.tests().stream(), shortfall(results).stream()).toList();
  }

  /** The run's tests, then a stand-in for whatever went wrong outside them. */
  public List<TestResult> tests() {
    return tests;
  }

  /** How a test counts. */
  public Mark mark(TestResult test) {
    if (failures.isUnexpected(test)) {
      boolean endedJob = test.outcome() == Outcome.HANG || test.outcome() == Outcome.CRASH;
      return endedJob ? Mark.ERROR : Mark.FAILURE;
    }
    return test.outcome().isAdverse() || !test.outcome().hasRun() ? Mark.SKIPPED : Mark.NONE;
  }

  /** What happened to it, and why that was expected if it was. */
  public String message(TestResult test) {
    String what = test.message().isEmpty() ? test.outcome().toString() : test.message();
    return failures.excuse(test).map(excuse -> excuse + "; " + what).orElse(what);
  }

  /** The rules that it found broken, the command that repeats it and the ranks' last calls. */
  public String details(TestResult test) {
    var lines = new StringJoiner("\n");
    if (test.violations().isEmpty()) {
      lines.add(message(test));
    }
    for (Violation violation : test.violations()) {
      lines.add("violated: " + violation.rule() + ", on rank " + violation.rank());
      failures
          .rule(violation.rule())
          .ifPresent(
              rule -> {
                lines.add("rule:     " + rule.statement());
                lines.add(
                    "source:   " + Sections.source(rule) + " " + Sections.url(rule).orElse(""));
              });
      lines.add("expected: " + violation.expected()).add("seen:     " + violation.seen());
    }
    failures.rerun(test).ifPresent(command -> lines.add("rerun:    " + command));
    if (test.evidence() != null) {
      for (RankTrace rank : test.evidence().ranks()) {
        lines.add("last calls of rank " + rank.rank() + ":");
        rank.calls().stream()
            .skip(Math.max(0, rank.calls().size() - CALLS_SHOWN))
            .forEach(call -> lines.add("  " + call));
        if (!rank.stuckIn().isEmpty()) {
          lines.add("  " + rank.stuckIn() + " did not return");
        }
        rank.crashLog().lines().forEach(line -> lines.add("  " + line));
      }
    }
    return lines.toString();
  }

  /** A run that was cut short, or ran nothing, must not look green. */
  private Optional<TestResult> shortfall(Results results) {
    boolean ranAny = results.tests().stream().anyMatch(test -> test.outcome().hasRun());
    boolean red = failures.tests().stream().anyMatch(failures::isUnexpected);
    return new Conclusion(results)
        .incomplete()
        .or(() -> ranAny ? Optional.empty() : Optional.of("No test ran."))
        .map(why -> Failures.standIn("run/complete", red ? Outcome.SKIPPED : Outcome.CRASH, why));
  }
}
