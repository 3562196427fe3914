package io.github.mpitck.conformance.matching;

import java.util.List;

/** The area's test classes, in running order. */
public final class MatchingArea {
  public static final List<Class<?>> CLASSES =
      List.of(
          BlockingTests.class,
          DeliveryTests.class,
          LargeCountTests.class,
          EnvelopeTests.class,
          ModeTests.class,
          UnexpectedQueueTests.class,
          OrderTests.class,
          ProgressTests.class,
          ProbeTests.class,
          MatchingProbeTests.class,
          OverflowTests.class,
          MatchingExperimentTests.class);

  private MatchingArea() {}
}
