import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Info;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;

// MPI_Comm_create_endpoints: the handle says which rank acts, so one thread can be both.
void main() {
  Mpi mpi = new ReferenceAdapter(Personality.DEFAULT).newWorld(1, 0).getFirst();
  mpi.initThread(ThreadLevel.FUNNELED);
  Comm[] ranks = {new Comm(), new Comm()};
  mpi.commCreateEndpoints(Comm.WORLD, 2, Info.NULL, ranks);

  int[] value = new int[1];
  Request request = mpi.irecv(MemorySegment.ofArray(value), 1, Datatype.INT, 0, 0, ranks[1]);
  mpi.send(MemorySegment.ofArray(new int[] {42}), 1, Datatype.INT, 1, 0, ranks[0]);
  Status status = mpi.newStatus();
  mpi.await(request, status);
  IO.println("rank " + mpi.commRank(ranks[1]) + " got " + value[0] + " from " + status.source());

  mpi.commFree(ranks[0]);
  mpi.commFree(ranks[1]);
  mpi.finalizeMpi();
}

// Prints:
// rank 1 got 42 from 0
