package io.github.mpitck.conformance.cancel;

import java.util.List;

/** The area's test classes, in running order. */
public final class CancelArea {
  public static final List<Class<?>> CLASSES =
      List.of(
          UnmatchedReceiveTests.class,
          MatchedReceiveTests.class,
          UnmatchedSendTests.class,
          MatchedSendTests.class,
          CancelledRequestTests.class,
          CancelExperimentTests.class);

  private CancelArea() {}
}
