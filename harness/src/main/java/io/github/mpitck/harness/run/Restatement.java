package io.github.mpitck.harness.run;

import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.TestResult.Violation;
import java.util.ArrayList;
import java.util.List;

/** Charges the result of a test that ran with endpoints as its ranks to the rule of that rerun. */
final class Restatement {
  private Restatement() {}

  /** The result of a rerun whose job failed to start or to end. */
  static TestResult failure(TestCase rerun, String why) {
    return of(rerun, Judge.notRun(rerun, Outcome.FAIL, why));
  }

  /** Takes the result by the test's original rules. */
  static TestResult of(TestCase rerun, TestResult original) {
    String rule = rerun.sweep().rules().getFirst();
    var violations = new ArrayList<Violation>();
    for (Violation v : original.violations()) {
      violations.add(
          new Violation(
              rule, v.rank(), "as by " + v.rule() + ": " + v.expected(), v.seen(), v.where()));
    }
    if (original.outcome().isFailure() && violations.isEmpty()) {
      violations.add(new Violation(rule, 0, "the test passes", original.message(), ""));
    }
    return new TestResult(
        rerun.id(),
        rerun.sweep().area(),
        List.of(rule),
        original.outcome() == Outcome.UNSUPPORTED ? Outcome.NOT_APPLICABLE : original.outcome(),
        original.millis(),
        original.message(),
        original.outcome() == Outcome.PASS || !violations.isEmpty() ? List.of(rule) : List.of(),
        violations,
        List.of(),
        original.evidence());
  }
}
