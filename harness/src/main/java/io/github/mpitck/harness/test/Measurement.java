package io.github.mpitck.harness.test;

import java.util.List;

/**
 * Times that a test took of the library. They are recorded, and never judged.
 *
 * @param method how they were taken, for the reader of the results
 */
public record Measurement(String method, List<Figure> figures) {
  /** The outcome of every observation that is a measurement, so that no two of them differ. */
  public static final String OUTCOME = "measured";

  /**
   * One time.
   *
   * @param subject what was timed, such as a datatype
   * @param step what was done with it
   * @param noiseNanos how far from the truth the time may be
   */
  public record Figure(String subject, String step, long nanos, long noiseNanos) {}
}
