package io.github.mpitck.harness.gate;

import io.github.mpitck.harness.results.Fault;
import io.github.mpitck.harness.results.JobFailure;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.TestResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** How each test went, over several runs. */
final class Sightings {
  private final Map<String, Set<Fault>> ever = new TreeMap<>();
  private final Map<String, Set<Fault>> always = new HashMap<>();
  private final Set<String> skipped = new TreeSet<>();

  /** The tests of a run, with the ends of its jobs as one more. */
  static List<TestResult> testsOf(Results results) {
    var tests = new ArrayList<>(results.tests());
    results.jobFailures().forEach(failure -> tests.add(JobFailure.asTest(failure)));
    // Any test may be what makes MPI_Finalize fail, so only the whole suite can clear it.
    if (results.jobFailures().isEmpty()
        && results.scope().isEmpty()
        && results.shard() == null
        && results.stopped().isEmpty()) {
      tests.add(JobFailure.asTest(Outcome.PASS, ""));
    }
    return tests;
  }

  void add(Results results) {
    for (TestResult test : testsOf(results)) {
      if (test.outcome().hasRun()) {
        List<Fault> faults = Fault.of(test);
        ever.computeIfAbsent(test.id(), _ -> new LinkedHashSet<>()).addAll(faults);
        always.computeIfAbsent(test.id(), _ -> new HashSet<>(faults)).retainAll(faults);
      } else if (test.outcome() == Outcome.SKIPPED) {
        skipped.add(test.id());
      }
    }
  }

  /** For each test that has run, the ways in which it has gone wrong at least once. */
  Map<String, Set<Fault>> faults() {
    return ever;
  }

  boolean hasRun(String test) {
    return ever.containsKey(test);
  }

  boolean isSteady(String test, Fault fault) {
    return always.getOrDefault(test, Set.of()).contains(fault);
  }

  /** The tests that every run skipped. */
  List<String> neverReached() {
    return skipped.stream().filter(test -> !hasRun(test)).toList();
  }

  /** The sweeps in which something has failed. */
  Set<String> failingSweeps() {
    return ever.entrySet().stream()
        .filter(test -> test.getValue().stream().anyMatch(fault -> fault.outcome().isFailure()))
        .map(test -> TestIndex.sweepOf(test.getKey()))
        .collect(Collectors.toSet());
  }
}
