package io.github.mpitck.conformance.xrequest;

import java.util.List;

/** The area's test classes, in running order. */
public final class XrequestArea {
  public static final List<Class<?>> CLASSES =
      List.of(
          PolledLifeCycleTests.class,
          PollingTests.class,
          PolledErrorTests.class,
          MetaLifeCycleTests.class,
          MetaMarkingTests.class,
          MetaErrorTests.class);

  private XrequestArea() {}
}
