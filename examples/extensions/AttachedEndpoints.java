import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.EndpointId;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;

// The attach model: one process has two ranks, and a thread's rank is its endpoint's.
void main() throws InterruptedException {
  Mpi mpi = new ReferenceAdapter(Personality.DEFAULT).newWorld(1, 0).getFirst();
  mpi.initThread(ThreadLevel.FUNNELED);
  EndpointId[] endpoints = {new EndpointId(), new EndpointId()};
  mpi.endpointCreate(2, endpoints);

  // The message waits in the endpoint's queue, although no thread is attached to it yet.
  mpi.send(MemorySegment.ofArray(new int[] {42}), 1, Datatype.INT, 1, 0, Comm.WORLD);

  Runnable second =
      () -> {
        mpi.threadAttach(endpoints[1]);
        int[] value = new int[1];
        mpi.recv(MemorySegment.ofArray(value), 1, Datatype.INT, 0, 0, Comm.WORLD, Status.IGNORE);
        IO.println("rank " + mpi.commRank(Comm.WORLD) + " got " + value[0]);
        mpi.threadDetach();
      };
  Thread.ofPlatform().start(second).join();
  IO.println("rank " + mpi.commRank(Comm.WORLD) + " of " + mpi.commSize(Comm.WORLD) + " finalizes");
  mpi.finalizeMpi();
}

// Prints:
// rank 1 got 42
// rank 0 of 2 finalizes
