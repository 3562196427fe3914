package io.github.mpitck.api;

/** A constant that an adapter translates by its C name. */
public interface Named {
  /** The name in Java. */
  String name();

  /** The name in C. */
  default String cName() {
    return "MPI_" + name();
  }

  /** Whether every library has to define it. */
  default boolean isStandard() {
    return true;
  }
}
