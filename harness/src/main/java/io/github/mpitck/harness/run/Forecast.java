package io.github.mpitck.harness.run;

import io.github.mpitck.harness.results.Fault;
import io.github.mpitck.harness.results.TestResult;
import java.util.Map;

/**
 * What is known about an implementation before a run, and what the run is for.
 *
 * @param prospects by test id, for the tests that are expected to go wrong
 */
public record Forecast(Purpose purpose, Map<String, Prospect> prospects) {
  /** Nothing is known. */
  public static final Forecast NONE = new Forecast(Purpose.DIAGNOSE, Map.of());

  /** What a run is for. */
  public enum Purpose {
    /** To find each kind of failure, and show it in a job that nothing else has damaged. */
    DIAGNOSE,
    /** To do so for every test, even in a sweep that keeps ending its jobs. */
    SURVEY,
    /** To find what is not expected, and to spend no more than it must on what is. */
    GATE,
    /** The same, but with every expected hang and crash run, where a gate takes samples. */
    EXHAUSTIVE_GATE;

    boolean isGate() {
      return this == GATE || this == EXHAUSTIVE_GATE;
    }
  }

  /** Whether a test went wrong in a way that is not expected of it. */
  public boolean isNews(TestResult result) {
    return !Fault.of(result).stream().allMatch(of(result.id())::allows);
  }

  Prospect of(String test) {
    return prospects.getOrDefault(test, Prospect.CLEAN);
  }
}
