package io.github.mpitck.conformance.buffered;

import java.util.List;

/** The area's test classes, in running order. */
public final class BufferedArea {
  public static final List<Class<?>> CLASSES = List.of(AttachTests.class, CapacityTests.class);

  private BufferedArea() {}
}
