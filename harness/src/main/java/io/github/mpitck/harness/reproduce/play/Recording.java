package io.github.mpitck.harness.reproduce.play;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.memory.Slabs;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.reproduce.script.Subject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Runs a test on a world of threads, and keeps what each rank did. */
public final class Recording {
  private static final int SECONDS = 60;

  private final Subject subject;

  /** Kept from run to run, since fresh memory costs more than a short test. */
  private final List<Slabs> memory = new ArrayList<>();

  /** Prepares to record a test. */
  public Recording(Subject subject) {
    this.subject = subject;
  }

  /**
   * The script of each rank.
   *
   * @throws NoProgramException if the test does not pass, or does what a script cannot hold
   */
  public List<Script> on(List<Mpi> world) throws InterruptedException {
    var meeting = new Meeting(world.size());
    var threads = Executors.newThreadPerTaskExecutor(Thread.ofPlatform().daemon().factory());
    var ranks = new ExecutorCompletionService<Script>(threads);
    try {
      var taken = new ArrayList<Slabs>();
      for (Mpi library : world) {
        Slabs slabs = memory.isEmpty() ? new Slabs() : memory.removeLast();
        slabs.recycle();
        taken.add(slabs);
        ranks.submit(() -> new Recorder(subject, library, meeting, slabs).run());
      }
      var scripts = new ArrayList<Script>();
      while (scripts.size() < world.size()) {
        Future<Script> done = ranks.poll(SECONDS, TimeUnit.SECONDS);
        if (done == null) {
          throw new NoProgramException("the test does not end on the reference");
        }
        scripts.add(done.get());
      }
      memory.addAll(taken);
      scripts.sort(Comparator.comparingInt(Script::rank));
      return scripts;
    } catch (ExecutionException e) {
      throw e.getCause() instanceof NoProgramException reason
          ? reason
          : new NoProgramException("the test does not pass on the reference: " + e.getCause());
    } finally {
      threads.shutdownNow();
    }
  }
}
