package io.github.mpitck.runner.clarify;

import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.TestResult.Observation;
import io.github.mpitck.harness.results.TestResult.Violation;
import io.github.mpitck.harness.test.Measurement;
import io.github.mpitck.runner.report.Text;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What one library did in the tests of one rule. */
final class Behaviour {
  private static final String HOLDS = "holds";
  private static final String VIOLATED = "violated";

  private final String rule;
  private final List<TestResult> tests;

  /** By test. One that never reached the rule is absent. */
  private final Map<String, Set<String>> outcomes = new LinkedHashMap<>();

  Behaviour(String rule, List<TestResult> tests) {
    this.rule = rule;
    this.tests = tests;
    for (TestResult test : tests) {
      var seen = new TreeSet<String>();
      observations(test).forEach(observation -> seen.add(Text.steady(observation.outcome())));
      if (test.violatedRules().contains(rule)) {
        seen.add(VIOLATED);
      } else if (seen.isEmpty() && test.checked().contains(rule)) {
        seen.add(HOLDS);
      }
      if (!seen.isEmpty()) {
        outcomes.put(test.id(), seen);
      }
    }
  }

  /** The outcomes of each test that reached the rule, in running order. */
  Map<String, Set<String>> byTest() {
    return outcomes;
  }

  /** What it did in one test. */
  Behaviour in(String test) {
    return new Behaviour(rule, tests.stream().filter(t -> t.id().equals(test)).toList());
  }

  /** The result of a test that it ran. */
  TestResult result(String test) {
    return in(test).tests.getFirst();
  }

  boolean isViolatedIn(String test) {
    return outcomes.getOrDefault(test, Set.of()).contains(VIOLATED);
  }

  boolean isKnown() {
    return !outcomes.isEmpty();
  }

  /** Whether its tests were selected, but the library lacks what they need. */
  boolean isOutOfReach() {
    return !tests.isEmpty()
        && tests.stream()
            .map(TestResult::outcome)
            .allMatch(o -> o == Outcome.NOT_APPLICABLE || o == Outcome.UNSUPPORTED);
  }

  boolean isViolated() {
    return outcomes.keySet().stream().anyMatch(this::isViolatedIn);
  }

  boolean staysWithin(List<String> permitted) {
    return outcomes.values().stream().allMatch(permitted::containsAll);
  }

  /** By test. */
  Map<String, Measurement> measurements() {
    var measurements = new LinkedHashMap<String, Measurement>();
    for (TestResult test : tests) {
      observations(test)
          .flatMap(observation -> Stream.ofNullable(observation.measurement()))
          .forEach(measurement -> measurements.put(test.id(), measurement));
    }
    return measurements;
  }

  /** Each outcome, with the cases in which it came unless it came in all. */
  List<String> inWords() {
    if (!isKnown()) {
      return List.of(whyUnknown());
    }
    var cases = new TreeMap<String, Set<String>>();
    outcomes.forEach(
        (test, seen) ->
            seen.forEach(
                outcome -> cases.computeIfAbsent(outcome, _ -> new HashSet<>()).add(test)));
    if (cases.size() > 1) {
      cases.remove(HOLDS);
    }
    return cases.entrySet().stream()
        .map(
            entry ->
                entry.getKey()
                    + Cases.describe(entry.getValue(), outcomes.keySet())
                    + (entry.getKey().equals(VIOLATED) ? example() : ""))
        .toList();
  }

  private String example() {
    Violation first =
        tests.stream()
            .flatMap(test -> test.violations().stream())
            .filter(violation -> violation.rule().equals(rule))
            .findFirst()
            .orElseThrow();
    return ": expected " + first.expected() + "; seen " + Text.steady(first.seen());
  }

  private String whyUnknown() {
    if (tests.stream().allMatch(test -> test.outcome() == Outcome.SKIPPED)) {
      return "not run";
    }
    return isOutOfReach()
        ? tests.getFirst().outcome() + ": " + tests.getFirst().message()
        : "no test got as far as this rule";
  }

  private Stream<Observation> observations(TestResult test) {
    return test.observations().stream().filter(observation -> observation.rule().equals(rule));
  }
}
