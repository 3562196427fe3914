package io.github.mpitck.harness.run;

import io.github.mpitck.harness.catalogue.Rule;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** Sums up the results of tests, rule by rule. */
final class Verdicts {
  private Verdicts() {}

  static List<RuleResult> of(Yardstick yardstick, List<TestResult> tests) {
    var testsByRule = new HashMap<String, List<TestResult>>();
    for (TestResult test : tests) {
      test.rules().forEach(id -> testsByRule.computeIfAbsent(id, _ -> new ArrayList<>()).add(test));
    }
    return yardstick.catalogue().rules().stream()
        .map(rule -> of(rule, yardstick, testsByRule.getOrDefault(rule.id(), List.of())))
        .toList();
  }

  private static RuleResult of(Rule rule, Yardstick yardstick, List<TestResult> tests) {
    List<String> observed =
        tests.stream()
            .flatMap(test -> test.observations().stream())
            .filter(observation -> observation.rule().equals(rule.id()))
            .map(TestResult.Observation::outcome)
            .distinct()
            .sorted()
            .toList();
    Verdict verdict = verdict(rule, yardstick, tests, !observed.isEmpty());
    return new RuleResult(
        rule.id(),
        rule.area(),
        rule.section(),
        rule.level(),
        rule.own(),
        rule.statement(),
        rule.deprecated(),
        verdict,
        observed,
        verdict == Verdict.UNTESTED ? whyUntested(rule, tests) : "");
  }

  private static Verdict verdict(
      Rule rule, Yardstick yardstick, List<TestResult> tests, boolean observed) {
    if (yardstick.exemption(rule).isPresent()) {
      return Verdict.NOT_APPLICABLE;
    } else if (tests.stream().anyMatch(test -> test.violatedRules().contains(rule.id()))) {
      return Verdict.VIOLATED;
    } else if (observed) {
      return Verdict.OBSERVED;
    } else if (tests.stream().anyMatch(test -> test.checked().contains(rule.id()))) {
      return Verdict.HOLDS;
    } else if (tests.stream().anyMatch(test -> test.outcome() == Outcome.UNSUPPORTED)) {
      return Verdict.UNSUPPORTED;
    } else if (!tests.isEmpty()
        && tests.stream().allMatch(test -> test.outcome() == Outcome.NOT_APPLICABLE)) {
      return Verdict.NOT_APPLICABLE;
    }
    return Verdict.UNTESTED;
  }

  private static String whyUntested(Rule rule, List<TestResult> tests) {
    if (!rule.untestable().isEmpty()) {
      return rule.untestable();
    }
    return tests.isEmpty() ? "none of its tests was selected" : "no test reached a check of it";
  }
}
