package io.github.mpitck.runner.report.compare;

import io.github.mpitck.harness.results.GateResult;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.Verdict;
import io.github.mpitck.runner.report.Failures;
import io.github.mpitck.runner.report.compare.Row.Cell;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** One run, indexed by what the rows ask of it. */
final class Column {
  private final Map<String, RuleResult> rules = new HashMap<>();
  private final Map<String, Set<String>> failing = new HashMap<>();
  private final Map<String, Set<String>> sound = new HashMap<>();
  private final Set<String> lacking = new HashSet<>();

  /** The areas of the sweeps in which a test went wrong without a verdict on a rule to show it. */
  final Map<String, String> troubledSweeps = new LinkedHashMap<>();

  Column(Results results) {
    results.rules().forEach(rule -> rules.put(rule.id(), rule));
    new Failures(results).tests().forEach(this::add);
    if (results.jobFailures().isEmpty() && results.stopped().isEmpty()) {
      note(sound, GateResult.FINALIZE, GateResult.FINALIZE);
    }
  }

  private void add(TestResult test) {
    Set<String> blamed = new HashSet<>(test.violatedRules());
    if (test.outcome() == Outcome.UNSUPPORTED) {
      test.rules().stream().filter(id -> verdict(id) == Verdict.UNSUPPORTED).forEach(blamed::add);
    }
    blamed.forEach(rule -> note(failing, rule, test.id()));
    if (!test.outcome().hasRun()) {
      return;
    }
    // A test that went wrong may have ended before it came to its other rules.
    (test.outcome().isAdverse() ? test.checked() : test.rules())
        .stream().filter(id -> !blamed.contains(id)).forEach(id -> note(sound, id, test.id()));
    String sweep = Failures.sweep(test.id());
    if (!test.outcome().isAdverse()) {
      note(sound, sweep, test.id());
    } else if (blamed.isEmpty()) {
      note(failing, sweep, test.id());
      troubledSweeps.put(sweep, test.area());
      if (test.outcome() == Outcome.UNSUPPORTED) {
        lacking.add(sweep);
      }
    }
  }

  private static void note(Map<String, Set<String>> tests, String row, String test) {
    tests.computeIfAbsent(row, _ -> new HashSet<>()).add(test);
  }

  private Verdict verdict(String id) {
    RuleResult rule = rules.get(id);
    if (rule != null) {
      return rule.verdict();
    } else if (failing.containsKey(id)) {
      return lacking.contains(id) ? Verdict.UNSUPPORTED : Verdict.VIOLATED;
    }
    return sound.containsKey(id) ? Verdict.HOLDS : Verdict.UNTESTED;
  }

  /** What was observed of a rule, or empty. */
  String choice(String id) {
    RuleResult rule = rules.get(id);
    return rule == null || rule.verdict() != Verdict.OBSERVED
        ? ""
        : String.join("; ", new TreeSet<>(rule.observed()));
  }

  /** The cell of a rule or sweep, among the choices of its row. */
  Cell cell(String id, List<String> choices) {
    return new Cell(
        verdict(id),
        failing.getOrDefault(id, Set.of()),
        sound.getOrDefault(id, Set.of()),
        choices.indexOf(choice(id)) + 1);
  }
}
