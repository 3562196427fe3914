package io.github.mpitck.conformance.status;

import static io.github.mpitck.harness.test.Expect.value;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.variant.Since;

/** The three forms of the calls that count: with an int, and the two with an {@code MPI_Count}. */
enum Width {
  INT,
  @Since("3.0")
  X,
  @Since("4.0")
  C;

  long elements(Mpi mpi, Status status, Datatype type) {
    return switch (this) {
      case INT -> mpi.getElements(status, type);
      case X -> mpi.getElementsX(status, type);
      case C -> mpi.getElementsC(status, type);
    };
  }

  /** There is no {@code MPI_Get_count_x}. */
  long count(Mpi mpi, Status status, Datatype type) {
    return this == C ? mpi.getCountC(status, type) : mpi.getCount(status, type);
  }

  void set(Mpi mpi, Status status, Datatype type, long elements) {
    switch (this) {
      case INT -> mpi.statusSetElements(status, type, Math.toIntExact(elements));
      case X -> mpi.statusSetElementsX(status, type, elements);
      case C -> mpi.statusSetElementsC(status, type, elements);
    }
  }

  /** Expects a number, which may be {@code MPI_UNDEFINED}. */
  static Expectation<Long> number(String what, long expected) {
    return actual ->
        value(what, IntKind.COUNT.spell(expected)).mismatch(IntKind.COUNT.spell(actual));
  }
}
