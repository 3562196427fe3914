package io.github.mpitck.api;

import io.github.mpitck.api.declaration.Procedure;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Method;

/**
 * One rank's view of an MPI library.
 *
 * <p>One Java call is one MPI call. An implementation of this interface that wraps a library
 * converts representations and does nothing else: if it validated, cached or emulated, it would
 * hide the faults that the kit is there to find. A procedure that it does not override is
 * unsupported.
 *
 * <p>A procedure's single plain output is the method's return value. Other outputs are arguments,
 * and stay readable after an error. An error code becomes an {@link MpiException}. The integer
 * constants here have the values of the standard ABI, whatever the library's own are.
 */
public interface Mpi
    extends PointToPoint,
        LargeCountPointToPoint,
        SendBuffers,
        Completions,
        Collectives,
        Communicators,
        Topologies,
        Environment,
        InfoObjects,
        Initialization,
        Statuses,
        Datatypes,
        GeneralizedRequests,
        RequestExtensions,
        Endpoints {
  int ANY_SOURCE = -1;
  int ANY_TAG = -2;
  int PROC_NULL = -3;
  int UNDEFINED = -32766;
  int TAG_UB = 501;
  int IO = 502;
  int WTIME_IS_GLOBAL = 504;
  int LASTUSEDCODE = 506;
  int KEYVAL_INVALID = 0;

  /** Stands for {@code MPI_BUFFER_AUTOMATIC}. */
  MemorySegment BUFFER_AUTOMATIC = MemorySegment.ofAddress(2);

  /** Allocates a status, as {@code MPI_Status status;} does. It holds junk until it is filled. */
  default Status newStatus() {
    return new PlainStatus();
  }

  /** The value of a constant that each library chooses for itself. */
  default int valueOf(Limit limit) {
    throw new UnsupportedException(limit.cName());
  }

  /** The library's number for an error class, which is also an error code of that class. */
  default int codeOf(ErrorClass errorClass) {
    throw new UnsupportedException(errorClass.cName());
  }

  /** Whether the library has the procedure. */
  default boolean supports(Procedure procedure) {
    Method declared = procedure.method();
    try {
      return !getClass()
          .getMethod(declared.getName(), declared.getParameterTypes())
          .equals(declared);
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(procedure.name() + " is not part of the API", e);
    }
  }
}
