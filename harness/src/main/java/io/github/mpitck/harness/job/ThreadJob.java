package io.github.mpitck.harness.job;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.protocol.Command;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.trace.Journal;
import io.github.mpitck.harness.worker.Link;
import io.github.mpitck.harness.worker.Worker;
import io.github.mpitck.spi.ThreadAdapter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;

/** A job whose ranks are threads of this JVM. */
public final class ThreadJob implements Job {
  private final BlockingQueue<Report> reports = new LinkedBlockingQueue<>();
  private final List<Thread> threads = new ArrayList<>();

  private record RankThread(BlockingQueue<Command> commands, Journal journal) implements Member {
    @Override
    public void send(Command command) {
      commands.add(command);
    }
  }

  private ThreadJob(List<Mpi> world, ThreadLevel level) {
    for (Mpi mpi : world) {
      var member = new RankThread(new LinkedBlockingQueue<>(), Journal.inMemory());
      threads.add(
          Thread.ofPlatform()
              .daemon()
              .name("rank-" + threads.size())
              .start(() -> serve(member, mpi, level)));
    }
  }

  /** Launches the worlds of an adapter. */
  public static Launcher launcher(ThreadAdapter adapter) {
    return (ranks, level, seed) -> new ThreadJob(adapter.newWorld(ranks, seed), level);
  }

  private void serve(RankThread member, Mpi mpi, ThreadLevel level) {
    var link = new Link(member.commands(), event -> reports.add(new Report(member, event)));
    try {
      new Worker(link, member.journal()).serve(_ -> mpi, level);
    } catch (InterruptedException _) {
      // The job has ended.
    } finally {
      reports.add(new Report(member, new Event.Lost()));
    }
  }

  @Override
  public BlockingQueue<Report> reports() {
    return reports;
  }

  @Override
  public CompletableFuture<?> end() {
    threads.forEach(Thread::interrupt);
    return CompletableFuture.completedFuture(true);
  }
}
