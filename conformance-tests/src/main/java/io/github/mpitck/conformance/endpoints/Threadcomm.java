package io.github.mpitck.conformance.endpoints;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.test.Rank;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;

/** A thread communicator, and the parallel regions in which it is active. */
final class Threadcomm {
  final Comm handle;

  private final Rank me;
  private final int threads;

  /** Makes one, which is freed when the test ends unless the test has freed it. */
  Threadcomm(Rank me, Comm parent, int threads) {
    this.me = me;
    this.threads = threads;
    handle = me.mpi().threadcommInit(parent, threads);
    me.afterTest(
        () -> {
          if (!handle.isNull()) {
            me.mpi().threadcommFree(handle);
          }
        });
  }

  /** Runs a body on every thread between start and finish. It is given the thread's rank. */
  @SuppressWarnings("ThreadPriorityCheck")
  <T> List<T> region(IntFunction<T> body) {
    Mpi mpi = me.mpi();
    var present = new AtomicInteger();
    return Team.run(
        me,
        threads,
        _ -> {
          // Threads that spin in the library would keep the others from being started.
          present.incrementAndGet();
          while (present.get() < threads && !Thread.currentThread().isInterrupted()) {
            Thread.yield();
          }
          mpi.threadcommStart(handle);
          T result = body.apply(mpi.commRank(handle));
          mpi.threadcommFinish(handle);
          return result;
        });
  }

  /** A region in which every rank greets every other. */
  List<List<String>> greetAll(int bytes) {
    return region(_ -> new Mail(me.mpi(), handle, bytes).greetAll().get());
  }

  /** A region in which one rank sends to another. Gives what came, if the receiver is local. */
  String deliver(int from, int to, int sendTag, int source, int receiveTag) {
    var mail = new Mail(me.mpi(), handle);
    return String.join(
        "",
        region(
            rank -> {
              if (rank == from) {
                mail.send(1, to, sendTag);
              }
              return rank == to ? mail.receive(source, receiveTag) : "";
            }));
  }
}
