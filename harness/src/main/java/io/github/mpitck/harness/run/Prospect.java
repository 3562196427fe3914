package io.github.mpitck.harness.run;

import io.github.mpitck.harness.results.Fault;
import io.github.mpitck.harness.results.Outcome;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What is expected of one test.
 *
 * @param always the ways in which it goes wrong every time
 * @param sometimes those in which it may
 * @param unexplored whether it has never run, because too many of its sweep ended their jobs
 */
public record Prospect(Set<Fault> always, Set<Fault> sometimes, boolean unexplored) {
  static final Prospect CLEAN = new Prospect(Set.of(), Set.of(), false);

  boolean isClean() {
    return equals(CLEAN);
  }

  /** Whether it hangs or crashes every time. */
  boolean isDoomed() {
    return !always.isEmpty() && faults().allMatch(Fault::endsJob);
  }

  boolean allows(Fault fault) {
    return always.contains(fault) || sometimes.contains(fault);
  }

  boolean mayEndAs(Outcome outcome) {
    return faults().anyMatch(fault -> fault.outcome() == outcome);
  }

  Stream<Fault> faults() {
    return Stream.concat(always.stream(), sometimes.stream());
  }
}
