import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;

// A thread communicator: the threads share one handle, and each that starts it gets a rank.
void main() throws InterruptedException {
  Mpi mpi = new ReferenceAdapter(Personality.DEFAULT).newWorld(1, 0).getFirst();
  mpi.initThread(ThreadLevel.FUNNELED);
  Comm team = mpi.threadcommInit(Comm.WORLD, 2);

  Runnable region =
      () -> {
        mpi.threadcommStart(team);
        if (mpi.commRank(team) == 0) {
          mpi.send(MemorySegment.ofArray(new int[] {42}), 1, Datatype.INT, 1, 0, team);
        } else {
          int[] value = new int[1];
          mpi.recv(MemorySegment.ofArray(value), 1, Datatype.INT, 0, 0, team, Status.IGNORE);
          IO.println("rank 1 of " + mpi.commSize(team) + " got " + value[0]);
        }
        mpi.threadcommFinish(team);
      };
  Thread other = Thread.ofPlatform().start(region);
  region.run();
  other.join();

  mpi.threadcommFree(team);
  mpi.finalizeMpi();
}

// Prints:
// rank 1 of 2 got 42
