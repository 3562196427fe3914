package io.github.mpitck.conformance.grequest;

import java.util.List;

/** The area's test classes, in running order. */
public final class GrequestArea {
  public static final List<Class<?>> CLASSES =
      List.of(
          LifeCycleTests.class,
          QueryTests.class,
          SharedListTests.class,
          ReentryTests.class,
          CallbackErrorTests.class,
          CallbackLogTests.class);

  private GrequestArea() {}
}
