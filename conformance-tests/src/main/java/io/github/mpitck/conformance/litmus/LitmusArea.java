package io.github.mpitck.conformance.litmus;

import java.util.List;

/** The litmus files that ship with the kit. */
public final class LitmusArea {
  public static final List<Class<?>> CLASSES = List.of(LibraryTests.class);

  private LitmusArea() {}
}
