package io.github.mpitck.harness.run;

import static java.util.stream.Collectors.joining;

import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.catalogue.Rule;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.protocol.Event.Ending;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.TestResult.Observation;
import io.github.mpitck.harness.results.TestResult.Violation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Turns what happened in a test into its result, by the levels and versions of its rules. */
final class Judge {
  private final Catalogue catalogue;
  private final Yardstick yardstick;
  private final TestCase test;
  private final Transcript transcript;
  private final List<Violation> violations = new ArrayList<>();
  private final Set<Observation> observations = new LinkedHashSet<>();

  private Judge(Yardstick yardstick, TestCase test, Transcript transcript) {
    catalogue = yardstick.catalogue();
    this.yardstick = yardstick;
    this.test = test;
    this.transcript = transcript;
  }

  /** The result of a test that ran. */
  static TestResult result(Yardstick yardstick, TestCase test, Transcript transcript) {
    Sweep origin = test.sweep().origin();
    TestResult result = new Judge(yardstick, origin.cases().get(test.index()), transcript).result();
    return origin.equals(test.sweep()) ? result : Restatement.of(test, result);
  }

  /** The result of a test that was not run. */
  static TestResult notRun(TestCase test, Outcome outcome, String why) {
    Sweep sweep = test.sweep();
    return new TestResult(
        test.id(),
        sweep.area(),
        sweep.rules(),
        outcome,
        0,
        why,
        List.of(),
        List.of(),
        List.of(),
        null);
  }

  private TestResult result() {
    transcript.violations.forEach(this::charge);
    transcript.observations.forEach(this::weigh);
    Transcript.Disaster disaster = transcript.disaster;
    if (disaster != null) {
      return result(judge(disaster), disaster.description());
    }
    Optional<String> error = ending(Ending.ERROR);
    if (!violations.isEmpty()) {
      Violation first = violations.getFirst();
      return result(
          Outcome.FAIL,
          "%s: expected %s; seen %s%s"
              .formatted(
                  first.rule(),
                  first.expected(),
                  first.seen(),
                  error.map(e -> "; then " + e).orElse("")));
    }
    // A rank that leaves for a good reason may well cause errors on the others.
    return ending(Ending.UNSUPPORTED)
        .map(why -> result(Outcome.UNSUPPORTED, why))
        .or(() -> ending(Ending.NOT_APPLICABLE).map(why -> result(Outcome.NOT_APPLICABLE, why)))
        .or(
            () ->
                error.map(
                    why ->
                        result(
                            excusable() || test.sweep().greedy() ? Outcome.OBSERVED : Outcome.FAIL,
                            why)))
        .orElseGet(this::uneventful);
  }

  private TestResult uneventful() {
    if (transcript.mismatchedSyncs) {
      return result(Outcome.FAIL, "one rank finished the test while another waited for it");
    }
    String seen =
        observations.stream().map(o -> o.rule() + ": " + o.outcome()).collect(joining("; "));
    if (checked().stream().map(catalogue::get).anyMatch(Judge::isRequirement)) {
      return result(Outcome.PASS, seen);
    }
    return observations.isEmpty()
        ? result(Outcome.NOT_APPLICABLE, "the library gave no occasion for any check")
        : result(Outcome.OBSERVED, seen);
  }

  private Outcome judge(Transcript.Disaster disaster) {
    var stakes = new LinkedHashMap<>(disaster.stakes());
    boolean unexplained = stakes.isEmpty() && violations.isEmpty() && !test.sweep().erroneous();
    if (unexplained && disaster.inTestBody() && disaster.outcome() == Outcome.HANG) {
      stakes.put(test.sweep().rules().getFirst(), disaster.rank());
    }
    stakes.forEach(
        (id, rank) -> {
          Rule rule = catalogue.get(id);
          if (promisesNothing(rule, test.sweep())) {
            observations.add(new Observation(id, disaster.outcome().toString()));
          } else {
            charge(new Violation(id, rank, "the calls return", disaster.description(), ""));
          }
        });
    boolean excused = violations.isEmpty() && (!stakes.isEmpty() || excusable());
    return excused ? Outcome.OBSERVED : disaster.outcome();
  }

  /** Whether a hang with these rules at stake would count for nothing, so needs no long wait. */
  static boolean excusesHang(Catalogue catalogue, Sweep sweep, List<String> stakes) {
    return stakes.isEmpty()
        ? sweep.erroneous()
        : stakes.stream().allMatch(id -> promisesNothing(catalogue.get(id), sweep));
  }

  private static boolean promisesNothing(Rule rule, Sweep sweep) {
    return rule.level() == Level.DISPUTED || (sweep.erroneous() && !isRequirement(rule));
  }

  /** Whether the standard promises nothing for this test's program. */
  private boolean excusable() {
    return test.sweep().erroneous()
        || test.sweep().rules().stream()
            .allMatch(id -> catalogue.get(id).level() == Level.DISPUTED);
  }

  private void charge(Violation violation) {
    Rule rule = catalogue.get(violation.rule());
    if (rule.level() == Level.DISPUTED) {
      observations.add(new Observation(rule.id(), violation.seen()));
    } else if (yardstick.binds(rule.id())) {
      violations.add(violation);
    }
  }

  private void weigh(Observation observation) {
    Rule rule = catalogue.get(observation.rule());
    if (rule.level() == Level.ALLOWED && !rule.outcomes().contains(observation.outcome())) {
      charge(
          new Violation(
              rule.id(), 0, String.join(" or ", rule.outcomes()), observation.outcome(), ""));
    } else if (yardstick.binds(rule.id())) {
      observations.add(observation);
    }
  }

  private static boolean isRequirement(Rule rule) {
    return rule.level() == Level.MUST || rule.level() == Level.EXTENSION;
  }

  private Optional<String> ending(Ending kind) {
    return transcript.endings.entrySet().stream()
        .filter(entry -> entry.getValue().ending() == kind)
        .map(
            entry ->
                (kind == Ending.ERROR ? "rank " + entry.getKey() + ": " : "")
                    + entry.getValue().message())
        .findFirst();
  }

  private List<String> checked() {
    var checked = new HashSet<String>();
    transcript.endings.values().forEach(done -> checked.addAll(done.checked()));
    return test.sweep().rules().stream()
        .filter(checked::contains)
        .filter(yardstick::binds)
        .toList();
  }

  private TestResult result(Outcome outcome, String message) {
    boolean eventful = outcome.isFailure() || transcript.disaster != null;
    return new TestResult(
        test.id(),
        test.sweep().area(),
        test.sweep().rules(),
        outcome,
        transcript.millis,
        message,
        checked(),
        List.copyOf(violations),
        List.copyOf(observations),
        eventful ? transcript.evidence : null);
  }
}
