package io.github.mpitck.reference.collective;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.reference.datatype.Buffer;

/** What an {@code MPI_Op} stands for. */
public interface Operator {
  /**
   * What to call it in a message. All the operations of users have one name, as they may differ.
   */
  String label();

  /** Whether the order of its operands is free. */
  boolean commutes();

  /**
   * How it acts on a type, which it has to be defined for.
   *
   * @param chunk the most elements that a user's function is given at once
   */
  Combination on(Datatype datatype, int chunk);

  /** An operation on one type. */
  @FunctionalInterface
  interface Combination {
    /** Combines each element on the left into the one on the right. */
    void apply(Buffer left, Buffer right);
  }
}
