package io.github.mpitck.harness.worker;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a library moving while its rank waits outside it, since the standard promises only weak
 * progress. It asks a private communicator for a message that does not come.
 */
final class ProgressPump {
  private final Mpi library;
  private final Comm comm;
  private final Status status;

  /** Where there is no probe: a receive from the previous rank, which is sent to at the end. */
  private final @Nullable Request receive;

  ProgressPump(Mpi library, boolean canProbe) {
    this.library = library;
    comm = library.commDup(Comm.WORLD);
    status = library.newStatus();
    receive =
        canProbe
            ? null
            : library.irecv(MemorySegment.NULL, 0, Datatype.BYTE, neighbour(-1), 0, comm);
  }

  void turn() {
    if (receive == null) {
      library.iprobe(ANY_SOURCE, ANY_TAG, comm, status);
    } else {
      library.test(receive, status);
    }
  }

  /** Collective, like finalization. */
  void close() {
    if (receive != null) {
      library.send(MemorySegment.NULL, 0, Datatype.BYTE, neighbour(1), 0, comm);
      library.await(receive, status);
    }
    library.commFree(comm);
  }

  private int neighbour(int step) {
    return Math.floorMod(library.commRank(comm) + step, library.commSize(comm));
  }
}
