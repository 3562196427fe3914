package io.github.mpitck.conformance.datatype;

import java.util.List;

/** The area's test classes, in running order. */
public final class DatatypeArea {
  public static final List<Class<?>> CLASSES =
      List.of(
          ConstructorTests.class,
          ArrayTests.class,
          BoundsTests.class,
          MarkerTests.class,
          LargeTypeTests.class,
          CommitTests.class,
          LifetimeTests.class,
          CommunicationTests.class,
          AddressTests.class,
          DecodingTests.class,
          PackTests.class,
          ExternalTests.class,
          RandomTreeTests.class,
          MisuseTests.class,
          CommitCostTests.class,
          TypeExperimentTests.class);

  private DatatypeArea() {}
}
