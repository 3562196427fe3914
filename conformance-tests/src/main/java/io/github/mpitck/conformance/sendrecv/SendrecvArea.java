package io.github.mpitck.conformance.sendrecv;

import java.util.List;

/** The area's test classes, in running order. */
public final class SendrecvArea {
  public static final List<Class<?>> CLASSES = List.of(ExchangeTests.class, ProcNullTests.class);

  private SendrecvArea() {}
}
