package io.github.mpitck.conformance.persistent;

import java.util.List;

/** The area's test classes, in running order. */
public final class PersistentArea {
  public static final List<Class<?>> CLASSES =
      List.of(LifeCycleTests.class, RestartTests.class, StartExperimentTests.class);

  private PersistentArea() {}
}
