package io.github.mpitck.conformance.completion;

import java.util.List;

/** The area's test classes, in running order. */
public final class CompletionArea {
  public static final List<Class<?>> CLASSES = List.of();

  private CompletionArea() {}
}
