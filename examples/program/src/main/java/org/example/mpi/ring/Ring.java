package org.example.mpi.ring;

import static io.github.mpitck.api.Comm.WORLD;
import static io.github.mpitck.api.Datatype.INT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** Four ranks pass a sum around a ring, and each adds its own number. */
public final class Ring {
  private Ring() {}

  /** Starts a thread for each rank. */
  public static void main(String[] args) throws InterruptedException {
    List<Thread> ranks =
        new ReferenceAdapter(Personality.DEFAULT)
            .newWorld(4, 1).stream().map(mpi -> Thread.ofPlatform().start(() -> run(mpi))).toList();
    for (Thread rank : ranks) {
      rank.join();
    }
  }

  private static void run(Mpi mpi) {
    mpi.initThread(ThreadLevel.FUNNELED);
    int rank = mpi.commRank(WORLD);
    int size = mpi.commSize(WORLD);
    MemorySegment sum = Arena.ofAuto().allocate(JAVA_INT);
    if (rank > 0) {
      mpi.recv(sum, 1, INT, rank - 1, 0, WORLD, Status.IGNORE);
    }
    sum.set(JAVA_INT, 0, sum.get(JAVA_INT, 0) + rank);
    mpi.send(sum, 1, INT, (rank + 1) % size, 0, WORLD);
    if (rank == 0) {
      mpi.recv(sum, 1, INT, size - 1, 0, WORLD, Status.IGNORE);
      System.out.println("The ranks add up to " + sum.get(JAVA_INT, 0));
    }
    mpi.finalizeMpi();
  }
}
