package io.github.mpitck.harness.run;

import static java.util.stream.Collectors.groupingBy;

import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.discovery.TestCase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tests of one sweep that run one after another. */
record Batch(Sweep sweep, List<TestCase> tests, Risk risk) {
  /** What tests may do to their job, from the least harm to the most. */
  enum Risk {
    NONE,
    EXPECTED_FAILURE,
    ERRONEOUS,
    EXPECTED_END
  }

  /** By job shape, ordinary pairs first, and then by risk, so that few tests meet any damage. */
  static List<Batch> inRunningOrder(List<TestCase> tests, Forecast forecast) {
    Forecast heeded = forecast.purpose().isGate() ? forecast : Forecast.NONE;
    return tests.stream()
        .collect(groupingBy(TestCase::sweep, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .flatMap(sweep -> split(sweep, heeded))
        .sorted(
            Comparator.comparing((Batch b) -> b.sweep.shape().hosting())
                .thenComparing(b -> b.sweep.ranks() != 2)
                .thenComparingInt(b -> b.sweep.ranks())
                .thenComparing(b -> b.sweep.threads())
                .thenComparing(Batch::risk))
        .toList();
  }

  private static Stream<Batch> split(List<TestCase> tests, Forecast forecast) {
    Sweep sweep = tests.getFirst().sweep();
    List<TestCase> doomed = where(tests, forecast, Prospect::isDoomed);
    List<TestCase> unexplored = where(tests, forecast, p -> p.unexplored() && !p.isDoomed());
    List<TestCase> rest = where(tests, forecast, p -> !p.unexplored() && !p.isDoomed());
    // Whether the unexplored are worth running shows only after those that end their jobs.
    (doomed.isEmpty() ? rest : doomed).addAll(unexplored);
    boolean clean = rest.stream().allMatch(test -> forecast.of(test.id()).isClean());
    Risk risk = clean ? Risk.NONE : Risk.EXPECTED_FAILURE;
    return Stream.of(
            new Batch(sweep, rest, sweep.erroneous() ? Risk.ERRONEOUS : risk),
            new Batch(sweep, doomed, Risk.EXPECTED_END))
        .filter(batch -> !batch.tests.isEmpty());
  }

  private static List<TestCase> where(
      List<TestCase> tests, Forecast forecast, Predicate<Prospect> condition) {
    return tests.stream()
        .filter(test -> condition.test(forecast.of(test.id())))
        .collect(Collectors.toCollection(ArrayList::new));
  }
}
