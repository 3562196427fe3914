package io.github.mpitck.conformance.completion;

import java.util.List;

/** The area's test classes, in running order. */
public final class CompletionArea {
  public static final List<Class<?>> CLASSES =
      List.of(
          CompletedTests.class,
          PendingTests.class,
          IdleTests.class,
          ListTests.class,
          InspectionTests.class,
          FreeTests.class,
          FailureTests.class,
          InspectionExperimentTests.class);

  private CompletionArea() {}
}
