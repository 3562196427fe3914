import java.util.concurrent.locks.LockSupport;
import mpi.MPI;
import mpi.Request;

/** {@code Request.Cancel} is a stub, so a marked operation stays pending. */
public final class Cancel {
  public static void main(String[] args) {
    MPI.Init(args);
    Check.that(
        comm -> cancelled(comm.Irecv(new int[1], 0, 1, MPI.INT, 0, 0)).Wait().Test_cancelled(),
        "cancel.recv-wait-returns",
        "cancel.request-awaits-completion",
        "cancel.code-and-flag",
        "cancel.unmatched-recv-cancels");
    Check.that(
        comm -> completes(cancelled(comm.Irecv(new int[1], 0, 1, MPI.INT, 0, 0))),
        "cancel.recv-test-succeeds");
    Check.that(
        comm -> cancelled(comm.Issend(new int[1], 0, 1, MPI.INT, 0, 0)).Wait().Test_cancelled(),
        "cancel.send-wait-returns",
        "cancel.unmatched-ssend-cancels");
    Check.that(
        comm -> completes(cancelled(comm.Issend(new int[1], 0, 1, MPI.INT, 0, 0))),
        "cancel.send-test-succeeds");
    Check.that(
        comm -> {
          var receive = comm.Recv_init(new int[1], 0, 1, MPI.INT, 0, 0);
          receive.Start();
          cancelled(receive).Wait();
          receive.Start();
          return true;
        },
        "cancel.persistent-request-survives");
  }

  private static Request cancelled(Request request) {
    request.Cancel();
    return request;
  }

  private static boolean completes(Request request) {
    while (request.Test() == null) {
      LockSupport.parkNanos(1_000_000);
    }
    return true;
  }
}
