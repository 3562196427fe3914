import mpi.MPI;
import mpi.Prequest;

/** MPJ defines {@code MPI.PROC_NULL}, and every call refuses it. */
public final class ProcNull {
  public static void main(String[] args) {
    MPI.Init(args);
    Check.that(
        comm -> {
          comm.Send(new int[1], 0, 1, MPI.INT, MPI.PROC_NULL, 0);
          return true;
        },
        "sendrecv.proc-null-send-has-no-effect");
    Check.that(
        comm -> comm.Recv(new int[1], 0, 1, MPI.INT, MPI.PROC_NULL, 0).source == MPI.PROC_NULL,
        "sendrecv.proc-null-receive-has-no-effect",
        "status.proc-null-status");
    Check.that(
        comm -> {
          comm.Isend(new int[1], 0, 1, MPI.INT, 0, 0);
          return comm.Sendrecv(
                      new int[1], 0, 1, MPI.INT, MPI.PROC_NULL, 0, new int[1], 0, 1, MPI.INT, 0, 0)
                  .source
              == 0;
        },
        "sendrecv.proc-null-half");
    Check.that(comm -> comm.Iprobe(MPI.PROC_NULL, 0) != null, "matching.probe-proc-null");
    Check.that(
        comm -> {
          Prequest send = comm.Send_init(new int[1], 0, 1, MPI.INT, MPI.PROC_NULL, 0);
          send.Start();
          return send.Wait() != null;
        },
        "persistent.proc-null-restarts");
  }
}
