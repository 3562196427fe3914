package io.github.mpitck.runner.report;

import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.results.GateResult;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.TestResult.Violation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What went wrong in a run, grouped by cause, and how each test stands with the gate. */
public final class Failures {
  /**
   * The tests that violate one rule, or that went wrong alike outside any check.
   *
   * @param title the rule's id, or else what the tests' ids have in common
   * @param tests those that stop the gate first
   * @param unexpected how many of them do
   */
  public record Group(
      String title, @Nullable RuleResult rule, List<TestResult> tests, int unexpected) {
    /** The test to show. */
    public TestResult example() {
      return tests.getFirst();
    }

    /** How the example violates the rule. */
    public List<Violation> violations() {
      return example().violations().stream().filter(v -> v.rule().equals(title)).toList();
    }

    /** Whether it is about an extension, and so does not bear on conformance. */
    public boolean isExtension() {
      return rule != null && rule.level() == Level.EXTENSION;
    }

    /** The rule in words, or what went wrong if there is none. */
    public String statement() {
      if (rule != null) {
        return rule.statement();
      }
      return example().outcome() == Outcome.UNSUPPORTED
          ? "The library lacks procedures that these tests need."
          : "A " + kind(example().outcome()) + " outside the check of any rule.";
    }

    private static String kind(Outcome outcome) {
      return outcome == Outcome.FAIL ? "failure" : outcome.toString();
    }
  }

  private record Cause(String title, @Nullable Outcome outsideChecks) {}

  private final Results results;
  private final List<TestResult> tests;
  private final Map<String, RuleResult> rules = new HashMap<>();
  private final Map<String, GateResult.Item> known = new HashMap<>();

  /** Those of a run. */
  public Failures(Results results) {
    this.results = results;
    tests = Stream.concat(results.tests().stream(), endOfJobs(results).stream()).toList();
    results.rules().forEach(rule -> rules.put(rule.id(), rule));
    GateResult gate = results.gate();
    if (gate != null) {
      gate.known().forEach(item -> known.put(item.test(), item));
      for (GateResult.Item item : gate.fresh()) {
        // What was written to the file by this run no longer stops the gate.
        known.compute(item.test(), (_, _) -> gate.updated() ? item : null);
      }
    }
  }

  /** Every test of the run, and one more if jobs went wrong as they ended. */
  public List<TestResult> tests() {
    return tests;
  }

  public Optional<RuleResult> rule(String id) {
    return Optional.ofNullable(rules.get(id));
  }

  /** Whether a test went wrong, and not in a way that the gate knows. */
  public boolean isUnexpected(TestResult test) {
    return test.outcome().isAdverse() && !known.containsKey(test.id());
  }

  /** What the gate's file says about a test that went wrong as expected. */
  public Optional<String> excuse(TestResult test) {
    return Optional.ofNullable(known.get(test.id()))
        .filter(_ -> test.outcome().isAdverse())
        .map(
            item ->
                (item.intermittent() ? "known, intermittent" : "known")
                    + (item.reason().isEmpty() ? "" : ": " + item.reason())
                    + (item.ticket().isEmpty() ? "" : " (" + item.ticket() + ")"));
  }

  /** The command that repeats a test, if the results tell. */
  public Optional<String> rerun(TestResult test) {
    return results.rerun().isEmpty() || test.id().equals(GateResult.FINALIZE)
        ? Optional.empty()
        : Optional.of(results.rerun() + " --only " + Text.shellWord(test.id()));
  }

  /** What stops the gate comes first, and the standard before extensions. */
  public List<Group> groups() {
    var byCause = new LinkedHashMap<Cause, List<TestResult>>();
    for (TestResult test : tests) {
      causes(test).forEach(c -> byCause.computeIfAbsent(c, _ -> new ArrayList<>()).add(test));
    }
    return byCause.entrySet().stream()
        .map(entry -> group(entry.getKey().title(), entry.getValue()))
        .sorted(
            Comparator.comparing((Group group) -> group.unexpected() == 0)
                .thenComparing(Group::isExtension)
                .thenComparing(group -> group.rule() == null))
        .toList();
  }

  /** A test's id without its parameters. */
  public static String sweep(String id) {
    int end = id.indexOf('/', id.indexOf('/') + 1);
    return end < 0 ? id : id.substring(0, end);
  }

  /** Something that happened to a run, in the shape of a test. */
  public static TestResult standIn(String id, Outcome outcome, String message) {
    String area = id.substring(0, id.indexOf('/'));
    return new TestResult(
        id, area, List.of(), outcome, 0, message, List.of(), List.of(), List.of(), null);
  }

  private Group group(String title, List<TestResult> members) {
    return new Group(
        title,
        rules.get(title),
        members.stream().sorted(Comparator.comparing(test -> !isUnexpected(test))).toList(),
        (int) members.stream().filter(this::isUnexpected).count());
  }

  private static Stream<Cause> causes(TestResult test) {
    if (!test.outcome().isAdverse()) {
      return Stream.empty();
    } else if (!test.violations().isEmpty()) {
      return test.violatedRules().stream().map(rule -> new Cause(rule, null));
    }
    String title = test.outcome() == Outcome.UNSUPPORTED ? test.area() + "/" : sweep(test.id());
    return Stream.of(new Cause(title, test.outcome()));
  }

  private static Optional<TestResult> endOfJobs(Results results) {
    return Optional.of(results.jobFailures())
        .filter(failures -> !failures.isEmpty())
        .map(failures -> standIn(GateResult.FINALIZE, Outcome.FAIL, String.join("\n", failures)));
  }
}
