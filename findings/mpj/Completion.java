import mpi.MPI;
import mpi.Request;

/** The completion calls mishandle null and inactive requests. */
public final class Completion {
  public static void main(String[] args) {
    MPI.Init(args);
    Check.that(
        comm -> comm.Recv_init(new int[1], 0, 1, MPI.INT, 0, 0).Test() != null,
        "completion.test-on-idle");
    Check.that(
        comm -> comm.Recv_init(new int[1], 0, 1, MPI.INT, 0, 0).Wait() != null,
        "completion.wait-on-idle");
    // A request that was never started counts as pending for ever.
    Check.that(
        comm -> {
          Request[] list = {
            comm.Recv_init(new int[1], 0, 1, MPI.INT, 0, 0),
            comm.Irecv(new int[1], 0, 1, MPI.INT, 0, 0)
          };
          comm.Send(new int[1], 0, 1, MPI.INT, 0, 0);
          return Request.Testall(list) != null;
        },
        "completion.idle-entries-skipped",
        "completion.status-may-be-ignored");
    Check.that(
        comm ->
            Request.Testall(new Request[] {comm.Recv_init(new int[1], 0, 1, MPI.INT, 0, 0)})
                != null,
        "completion.all-none-active");

    // No status means false.
    Check.that(
        comm -> Request.Testany(new Request[] {MPI.REQUEST_NULL}) != null,
        "completion.testany-none-active");
    // No array is MPJ's documented form of MPI_UNDEFINED.
    Check.that(
        comm -> Request.Testsome(new Request[] {MPI.REQUEST_NULL}) == null,
        "completion.some-none-active");
    Check.that(
        comm -> Request.Waitany(new Request[] {MPI.REQUEST_NULL}).index == MPI.UNDEFINED,
        "completion.waitany-none-active");
  }
}
