package io.github.mpitck.reference.binding;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.engine.Engine;
import io.github.mpitck.reference.error.MpiError;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the one handle of a thread communicator stands for: a rank for each thread that starts. */
final class ThreadCommunicator {
  private final List<Communicator> ranks;
  private final Map<Thread, Communicator> started = new HashMap<>();
  private int arrived;
  private long barriersPassed;

  /** The ranks are those of this process, in order. */
  ThreadCommunicator(List<Communicator> ranks) {
    this.ranks = ranks;
    ranks.forEach(rank -> rank.knownAs(this));
  }

  List<Communicator> ranks() {
    return ranks;
  }

  /** The calling thread's rank. */
  Communicator current() {
    Communicator own = started.get(Thread.currentThread());
    if (own == null) {
      throw new MpiError(
          ErrorClass.ERR_COMM,
          "the thread communicator is inactive in this thread: call MPIX_Threadcomm_start first");
    }
    return own;
  }

  void start(Engine engine) {
    if (started.containsKey(Thread.currentThread())) {
      throw new MpiError(ErrorClass.ERR_COMM, "this thread has already started it");
    }
    if (started.size() == ranks.size()) {
      throw new MpiError(
          ErrorClass.ERR_COMM,
          "the %d threads that it was made for have started it".formatted(ranks.size()));
    }
    started.put(Thread.currentThread(), ranks.get(started.size()));
    barrier(engine, () -> {});
  }

  void finish(Engine engine) {
    current().attributes.clear();
    barrier(engine, started::clear);
  }

  void requireInactive() {
    if (!started.isEmpty()) {
      throw new MpiError(
          ErrorClass.ERR_COMM,
          "it is still active: every thread has to call MPIX_Threadcomm_finish first");
    }
  }

  private void barrier(Engine engine, Runnable byTheLast) {
    long before = barriersPassed;
    if (++arrived == ranks.size()) {
      byTheLast.run();
      arrived = 0;
      barriersPassed++;
      engine.transport().wake();
    }
    engine.progressUntil(() -> barriersPassed != before);
  }
}
