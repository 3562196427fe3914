package io.github.mpitck.harness.run;

import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.TestResult.Evidence;
import io.github.mpitck.harness.results.TestResult.Observation;
import io.github.mpitck.harness.results.TestResult.Violation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What happened in one run of one test, before it is judged. */
final class Transcript {
  /** A sweep over thousands of messages may fail the same check for each. */
  private static final int VIOLATIONS_PER_RULE = 3;

  /**
   * A hang or a crash.
   *
   * @param stakes for each rule that was being checked, a rank that was checking it
   * @param inTestBody whether it happened in the test's own calls and not in the harness's
   */
  record Disaster(
      Outcome outcome,
      String description,
      Map<String, Integer> stakes,
      int rank,
      boolean inTestBody) {}

  final List<Violation> violations = new ArrayList<>();
  final Set<Observation> observations = new LinkedHashSet<>();
  final NavigableMap<Integer, Event.Done> endings = new TreeMap<>();
  final Set<String> overdueRules = new LinkedHashSet<>();
  Set<String> stuckProcedures = Set.of();
  @Nullable Disaster disaster;
  @Nullable Evidence evidence;
  long millis;
  boolean mismatchedSyncs;

  /** Whether every rank came back, so that the job can take another test. */
  boolean survived;

  void add(int rank, Event.Violated event) {
    if (violations.stream().filter(v -> v.rule().equals(event.rule())).count()
        < VIOLATIONS_PER_RULE) {
      violations.add(
          new Violation(event.rule(), rank, event.expected(), event.seen(), event.where()));
    }
    if (event.overdue()) {
      overdueRules.add(event.rule());
    }
  }

  /** Whether every rank reached the end of the test and cleaned up. */
  boolean ranToItsEnd() {
    return survived
        && endings.values().stream().allMatch(done -> done.ending() == Event.Ending.FINISHED);
  }
}
