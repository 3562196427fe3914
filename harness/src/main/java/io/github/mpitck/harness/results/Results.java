package io.github.mpitck.harness.results;

import java.util.List;

/**
 * Everything that a run found.
 *
 * @param scope the selectors that narrowed the run; none if it was the whole suite
 * @param remarks how the library was started, and whatever the kit set for that
 * @param stopped why the run ended before its last test, or empty
 * @param jobFailures what went wrong as a job ended, although all its tests had passed
 */
public record Results(
    int schema,
    long seed,
    long millis,
    Implementation implementation,
    List<String> scope,
    List<String> remarks,
    String stopped,
    List<String> jobFailures,
    List<TestResult> tests,
    List<RuleResult> rules) {
  /** The version of the format. */
  public static final int SCHEMA = 1;

  /** Whether anything failed or was unsupported. */
  public boolean anyAdverse() {
    return !jobFailures.isEmpty() || tests.stream().anyMatch(test -> test.outcome().isAdverse());
  }
}
