package io.github.mpitck.harness.results;

import static java.util.stream.Collectors.toCollection;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import io.github.mpitck.harness.test.Measurement;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The result of one test.
 *
 * @param rules the rules that it declares
 * @param checked those of which a check ran
 * @param evidence there for a test that failed, hung or crashed
 */
public record TestResult(
    String id,
    String area,
    List<String> rules,
    Outcome outcome,
    long millis,
    String message,
    List<String> checked,
    List<Violation> violations,
    List<Observation> observations,
    @JsonInclude(Include.NON_NULL) @Nullable Evidence evidence) {

  /**
   * A rule that was broken.
   *
   * @param where the line of the test, or empty for a hang or crash
   */
  public record Violation(String rule, int rank, String expected, String seen, String where) {}

  /** The way that a library went on a rule that leaves it a choice. */
  public record Observation(
      String rule,
      String outcome,
      @JsonInclude(Include.NON_NULL) @Nullable Measurement measurement) {
    /** One without figures. */
    public Observation(String rule, String outcome) {
      this(rule, outcome, null);
    }
  }

  /**
   * What the ranks were doing.
   *
   * @param output the end of what the launcher and the library printed during the test
   */
  public record Evidence(List<RankTrace> ranks, String output) {}

  /**
   * What one rank did.
   *
   * @param calls its latest calls that returned
   * @param stuckIn the call that did not return, or empty
   * @param crashLog the signal and native frames, if it crashed
   */
  public record RankTrace(int rank, List<String> calls, String stuckIn, String crashLog) {}

  /** This result with more said about it. */
  public TestResult noting(String note) {
    String longer = message.isEmpty() ? note : message + "; " + note;
    return new TestResult(
        id, area, rules, outcome, millis, longer, checked, violations, observations, evidence);
  }

  /** The rules that it found broken. */
  public Set<String> violatedRules() {
    return violations.stream().map(Violation::rule).collect(toCollection(LinkedHashSet::new));
  }
}
