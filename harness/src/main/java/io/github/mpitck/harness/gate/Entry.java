package io.github.mpitck.harness.gate;

import io.github.mpitck.harness.results.Fault;
import io.github.mpitck.harness.results.Outcome;
import java.util.List;

/**
 * One known violation.
 *
 * @param patterns test ids, which may be cut at a slash and may hold wildcards
 * @param intermittent whether the tests only sometimes go wrong in this way
 */
record Entry(List<String> patterns, Fault fault, boolean intermittent, Notes notes) {
  /** What an entry has as its fault if its tests were never reached. */
  static final Fault UNEXPLORED = new Fault("", Outcome.SKIPPED);

  Entry about(List<String> others) {
    return new Entry(others, fault, intermittent, notes);
  }

  Entry asIntermittent() {
    return new Entry(patterns, fault, true, notes);
  }
}
