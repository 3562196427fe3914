package io.github.mpitck.conformance.status;

import java.util.List;

/** The area's test classes, in running order. */
public final class StatusArea {
  public static final List<Class<?>> CLASSES =
      List.of(CountTests.class, SetterTests.class, FieldTests.class, RequestKindTests.class);

  private StatusArea() {}
}
