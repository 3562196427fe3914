package io.github.mpitck.harness.test;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Errhandler;
import io.github.mpitck.api.Mpi;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Shows on which communicator errors are raised. Until the test ends, the test's communicator,
 * {@code MPI_COMM_WORLD} and {@code MPI_COMM_SELF} each have a handler that notes its calls.
 */
public final class ErrorHandlers {
  private static final String OWN = "the communicator of the operation";

  private final Set<String> invoked = new LinkedHashSet<>();
  private final List<Integer> codes = new ArrayList<>();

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

  /** The error codes that the handlers have been given, in order. */
  public List<Integer> codes() {
    return List.copyOf(codes);
  }

  /** Expects that some handler was given a code. */
  public static Expectation<ErrorHandlers> anyInvoked() {
    return handlers ->
        Expect.no("a call of an error handler", "none").mismatch(handlers.codes.isEmpty());
  }

  /** Expects that errors were raised on the test's communicator and on no other. */
  public static Expectation<String> onlyTheTests() {
    return Expect.value("the handler of", OWN);
  }

  private void watch(Rank me, Comm comm, String name) {
    Mpi mpi = me.mpi();
    Errhandler handler =
        mpi.commCreateErrhandler(
            (_, code) -> {
              invoked.add(name);
              codes.add(code.get());
            });
    mpi.commSetErrhandler(comm, handler);
    mpi.errhandlerFree(handler);
    me.afterTest(() -> mpi.commSetErrhandler(comm, Errhandler.ERRORS_RETURN));
  }
}
