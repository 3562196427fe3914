package io.github.mpitck.runner.report;

import io.github.mpitck.api.UnsupportedException;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.TestResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What an implementation should add next: what would let most of its unsupported tests run. */
public final class Unlocks {
  /**
   * Something to add, after the steps before it.
   *
   * @param tests how many more tests could then run
   */
  public record Step(List<String> procedures, int tests) {}

  /** What reports put above the steps. */
  public static final String HEADING = "Adding these, in this order, would unlock most tests";

  private static final int STEPS = 8;

  private Unlocks() {}

  /** Whether it is unsupported for want of things that its message names. */
  public static boolean explains(TestResult test) {
    return !needsOf(test).isEmpty();
  }

  /**
   * The first few steps, each the one that gains most tests for a procedure. Some come in groups,
   * since {@code MPI_Irecv} is of no use without a call that completes it.
   */
  public static List<Step> of(Results results) {
    var blocked = new LinkedHashMap<Set<String>, Integer>();
    results.tests().stream()
        .filter(Unlocks::explains)
        .forEach(test -> blocked.merge(Set.copyOf(needsOf(test)), 1, Integer::sum));
    var steps = new ArrayList<Step>();
    while (steps.size() < STEPS && !blocked.isEmpty()) {
      Step best =
          blocked.keySet().stream()
              .map(needs -> new Step(needs.stream().sorted().toList(), freedBy(needs, blocked)))
              .max(
                  Comparator.comparingDouble(
                      step -> (double) step.tests() / step.procedures().size()))
              .orElseThrow();
      steps.add(best);
      var before = new LinkedHashMap<>(blocked);
      blocked.clear();
      before.forEach(
          (needs, tests) -> {
            var rest = new HashSet<>(needs);
            best.procedures().forEach(rest::remove);
            if (!rest.isEmpty()) {
              blocked.merge(rest, tests, Integer::sum);
            }
          });
    }
    return steps;
  }

  private static int freedBy(Set<String> added, Map<Set<String>, Integer> blocked) {
    return blocked.entrySet().stream()
        .filter(entry -> entry.getKey().size() <= added.size() && added.containsAll(entry.getKey()))
        .mapToInt(Map.Entry::getValue)
        .sum();
  }

  private static List<String> needsOf(TestResult test) {
    return test.outcome() == Outcome.UNSUPPORTED
        ? UnsupportedException.lackingIn(test.message())
        : List.of();
  }
}
