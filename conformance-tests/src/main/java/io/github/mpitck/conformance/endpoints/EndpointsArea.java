package io.github.mpitck.conformance.endpoints;

import java.util.List;

/** The area's test classes, in running order. */
public final class EndpointsArea {
  public static final List<Class<?>> CLASSES =
      List.of(AttachTests.class, AttachErrorTests.class, HandleTests.class, ThreadcommTests.class);

  private EndpointsArea() {}
}
