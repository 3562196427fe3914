package io.github.mpitck.harness.test;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Errhandler;
import io.github.mpitck.api.Mpi;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Shows on which communicator errors are raised. Until the test ends, the test's communicator,
 * {@code MPI_COMM_WORLD} and {@code MPI_COMM_SELF} each have a handler that notes its calls.
 */
public final class ErrorHandlers {
  private static final String OWN = "the communicator of the operation";

  private final Set<String> invoked = new LinkedHashSet<>();

  /** Sets the handlers. */
  public ErrorHandlers(Rank me) {
    watch(me, Comm.WORLD, "MPI_COMM_WORLD");
    watch(me, Comm.SELF, "MPI_COMM_SELF");
    watch(me, me.comm(), OWN);
  }

  /** The communicators whose handlers have been invoked. */
  public String invoked() {
    return invoked.isEmpty() ? "no communicator" : String.join(" and ", invoked);
  }

  /** Expects that errors were raised on the test's communicator and on no other. */
  public static Expectation<String> onlyTheTests() {
    return Expect.value("the handler of", OWN);
  }

  private void watch(Rank me, Comm comm, String name) {
    Mpi mpi = me.mpi();
    Errhandler handler = mpi.commCreateErrhandler((_, _) -> invoked.add(name));
    mpi.commSetErrhandler(comm, handler);
    mpi.errhandlerFree(handler);
    me.afterTest(() -> mpi.commSetErrhandler(comm, Errhandler.ERRORS_RETURN));
  }
}
