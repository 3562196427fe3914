package io.github.mpitck.conformance.datatype;

import io.github.mpitck.harness.test.Measurement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The time of a call, from several runs of it and of one that costs the same to make but does
 * nothing.
 */
final class Timing {
  /** The run whose distance from the fastest is taken for the noise, counted from 0. */
  private static final int WITNESS = 3;

  private final List<Long> working = new ArrayList<>();
  private final List<Long> idle = new ArrayList<>();

  void add(Runnable call, Runnable idleCall) {
    working.add(nanos(call));
    idle.add(nanos(idleCall));
  }

  /**
   * Whatever else the machine does can only slow a run, so the fastest is the truest. Both err
   * upwards, so their errors do not add up.
   */
  Measurement.Figure figure(String subject, String step) {
    Collections.sort(working);
    Collections.sort(idle);
    long net = Math.max(0, working.getFirst() - idle.getFirst());
    return new Measurement.Figure(subject, step, net, Math.max(spread(working), spread(idle)));
  }

  private static long spread(List<Long> sorted) {
    return sorted.get(WITNESS) - sorted.getFirst();
  }

  private static long nanos(Runnable call) {
    long start = System.nanoTime();
    call.run();
    return System.nanoTime() - start;
  }
}
