package io.github.mpitck.harness.results;

import java.util.List;
import java.util.Set;

/**
 * One way of going wrong.
 *
 * @param rule the rule that is violated; empty if the test is unsupported or no check was under way
 */
public record Fault(String rule, Outcome outcome) {
  /** The ways in which a test went wrong. */
  public static List<Fault> of(TestResult result) {
    if (!result.outcome().isAdverse()) {
      return List.of();
    }
    Set<String> rules = result.violations().isEmpty() ? Set.of("") : result.violatedRules();
    return rules.stream().map(rule -> new Fault(rule, result.outcome())).toList();
  }

  /** Whether the job does not survive it. */
  public boolean endsJob() {
    return outcome == Outcome.HANG || outcome == Outcome.CRASH;
  }
}
