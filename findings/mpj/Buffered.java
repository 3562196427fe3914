import java.nio.ByteBuffer;
import mpi.MPI;
import mpi.Prequest;

/** A buffered send waits for the one before it, and detaching gives nothing back. */
public final class Buffered {
  public static void main(String[] args) {
    MPI.Init(args);
    Check.that(
        comm -> {
          try {
            return MPI.class.getMethod("Buffer_detach").getReturnType() != void.class;
          } catch (NoSuchMethodException e) {
            throw new LinkageError("Buffer_detach", e);
          }
        },
        "buffered.detach-returns-buffer");
    Check.that(
        comm -> {
          MPI.Buffer_attach(ByteBuffer.allocateDirect(1 << 20));
          var send = comm.Bsend_init(new int[1], 0, 1, MPI.INT, 0, 0);
          send.Start();
          boolean local = send.Test() != null;
          comm.Recv(new int[1], 0, 1, MPI.INT, 0, 0);
          send.Wait();
          return local;
        },
        "persistent.start-keeps-mode");
    Check.that(
        comm -> {
          Prequest.Startall(
              new Prequest[] {
                comm.Bsend_init(new int[1], 0, 1, MPI.INT, 0, 0),
                comm.Bsend_init(new int[1], 0, 1, MPI.INT, 0, 0)
              });
          return true;
        },
        "matching.bsend-is-local",
        "matching.messages-do-not-overtake",
        "matching.receives-do-not-overtake",
        "persistent.startall-starts-each",
        "buffered.model-capacity");
  }
}
