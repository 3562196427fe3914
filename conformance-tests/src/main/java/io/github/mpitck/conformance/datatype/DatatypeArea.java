package io.github.mpitck.conformance.datatype;

import java.util.List;

/** The area's test classes, in running order. */
public final class DatatypeArea {
  public static final List<Class<?>> CLASSES = List.of();

  private DatatypeArea() {}
}
