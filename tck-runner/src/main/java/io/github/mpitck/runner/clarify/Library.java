package io.github.mpitck.runner.clarify;

import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.runner.report.Markdown;
import io.github.mpitck.runner.report.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One run, arranged by rule. */
final class Library {
  private final String name;
  private final Results results;
  private final Map<String, List<TestResult>> testsByRule = new HashMap<>();
  private final Map<String, Behaviour> behaviours = new HashMap<>();

  Library(String name, Run run) {
    this.name = name;
    results = run.results();
    for (TestResult test : results.tests()) {
      test.rules().forEach(id -> testsByRule.computeIfAbsent(id, _ -> new ArrayList<>()).add(test));
    }
  }

  /** Its name in Markdown. */
  String title() {
    return Markdown.text(name);
  }

  Results results() {
    return results;
  }

  /** The reference follows the kit's reading, so it is no witness for that reading. */
  boolean isReference() {
    return results.implementation().name().equals("mpi-tck reference");
  }

  Behaviour on(String rule) {
    return behaviours.computeIfAbsent(
        rule, _ -> new Behaviour(rule, testsByRule.getOrDefault(rule, List.of())));
  }
}
