package io.github.mpitck.api.declaration;

import io.github.mpitck.api.Mpi;
import java.util.Map;

/**
 * A kind of integer, with the constants that may stand in for one. Libraries number these
 * differently, so adapters translate them and traces name them.
 */
public enum IntKind {
  /** An integer that is always just a number. */
  PLAIN,
  RANK,
  /** The root of a collective operation. */
  ROOT,
  /** A rank in a group, which may be undefined. */
  MEMBER,
  TAG,
  /** A count, index or colour, which may be undefined. */
  COUNT,
  /** The distribution argument of a dimension of a distributed array. */
  DARG,
  KEYVAL;

  /** The constants of this kind: their values in the API, by C name. */
  public Map<String, Integer> constants() {
    return switch (this) {
      case PLAIN -> Map.of();
      case RANK -> Map.of("MPI_ANY_SOURCE", Mpi.ANY_SOURCE, "MPI_PROC_NULL", Mpi.PROC_NULL);
      case ROOT -> Map.of("MPI_ROOT", Mpi.ROOT, "MPI_PROC_NULL", Mpi.PROC_NULL);
      case MEMBER -> Map.of("MPI_UNDEFINED", Mpi.UNDEFINED, "MPI_PROC_NULL", Mpi.PROC_NULL);
      case TAG -> Map.of("MPI_ANY_TAG", Mpi.ANY_TAG);
      case COUNT -> Map.of("MPI_UNDEFINED", Mpi.UNDEFINED);
      case DARG -> Map.of("MPI_DISTRIBUTE_DFLT_DARG", Mpi.DISTRIBUTE_DFLT_DARG);
      case KEYVAL ->
          Map.of(
              "MPI_TAG_UB",
              Mpi.TAG_UB,
              "MPI_IO",
              Mpi.IO,
              "MPI_WTIME_IS_GLOBAL",
              Mpi.WTIME_IS_GLOBAL,
              "MPI_LASTUSEDCODE",
              Mpi.LASTUSEDCODE,
              "MPI_KEYVAL_INVALID",
              Mpi.KEYVAL_INVALID);
    };
  }

  /** The value as C source would spell it. */
  public String spell(long value) {
    if (value < 0 || this == KEYVAL) {
      for (var constant : constants().entrySet()) {
        if (constant.getValue() == value) {
          return constant.getKey();
        }
      }
    }
    return Long.toString(value);
  }
}
