package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Chapter 9: versions and error handling. */
public interface Environment {
  /** {@code MPI_Get_version} (§9.1.1): the version of the standard that the library claims. */
  @C(value = "MPI_Get_version", section = "9.1.1", since = "1.2")
  default void getVersion(@Out IntRef version, @Out IntRef subversion) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Get_library_version} (§9.1.1): writes the library's description of itself, and
   * returns its length.
   */
  @C(value = "MPI_Get_library_version", section = "9.1.1", since = "3.0")
  default int getLibraryVersion(@Out MemorySegment version) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_create_errhandler} (§9.3.1): makes an error handler of a function. */
  @C(value = "MPI_Comm_create_errhandler", section = "9.3.1", since = "2.0")
  default Errhandler commCreateErrhandler(CommErrhandlerFunction function) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_set_errhandler} (§9.3.1): chooses what an error on a communicator does. */
  @C(value = "MPI_Comm_set_errhandler", section = "9.3.1", since = "2.0")
  default void commSetErrhandler(Comm comm, Errhandler errhandler) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Errhandler_free} (§9.3.5): frees an error handler. */
  @C(value = "MPI_Errhandler_free", section = "9.3.5")
  default void errhandlerFree(@InOut Errhandler errhandler) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Error_class} (§9.4): the class of an error code. */
  @C(value = "MPI_Error_class", section = "9.4")
  default ErrorClass errorClass(int errorCode) {
    throw new UnsupportedException();
  }
}
