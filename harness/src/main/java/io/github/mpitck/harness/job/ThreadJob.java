package io.github.mpitck.harness.job;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.discovery.JobShape;
import io.github.mpitck.harness.job.Job.Member;
import io.github.mpitck.harness.job.Job.Report;
import io.github.mpitck.harness.loading.Adapters;
import io.github.mpitck.harness.protocol.Command;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.seating.Host;
import io.github.mpitck.harness.trace.Journal;
import io.github.mpitck.harness.worker.Link;
import io.github.mpitck.harness.worker.Worker;
import io.github.mpitck.spi.Extensions;
import io.github.mpitck.spi.ThreadAdapter;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;

/** A job whose ranks are threads of this JVM. */
public final class ThreadJob implements Job {
  private final BlockingQueue<Report> reports = new LinkedBlockingQueue<>();

  /** Threads that tests start are in it too, so that none outlives the job. */
  private final ThreadGroup threads = new ThreadGroup("job");

  private record RankThread(BlockingQueue<Command> commands, Journal journal) implements Member {
    @Override
    public void send(Command command) {
      commands.add(command);
    }
  }

  private ThreadJob(List<Mpi> world, JobShape shape) {
    int started = 0;
    for (Mpi process : world) {
      var host = new Host(process, shape);
      for (int seat = 0; seat < shape.ranksPerProcess(); seat++) {
        Mpi mpi = host.seat(seat);
        var member = new RankThread(new LinkedBlockingQueue<>(), Journal.inMemory());
        Thread.ofPlatform()
            .group(threads)
            .daemon()
            .name("rank-" + started++)
            .start(() -> serve(member, mpi, shape));
      }
    }
  }

  /** Launches the worlds of an adapter. */
  public static Launcher launcher(ThreadAdapter adapter) {
    return new Launcher() {
      @Override
      public Job launch(JobShape shape, long seed) {
        return new ThreadJob(adapter.newWorld(shape.processes(), seed), shape);
      }

      @Override
      public Extensions extensions() {
        return Adapters.extensionsOf(adapter.getClass());
      }
    };
  }

  private void serve(RankThread member, Mpi mpi, JobShape shape) {
    var link = new Link(member.commands(), event -> reports.add(new Report(member, event)));
    try {
      new Worker(link, member.journal()).serve(_ -> mpi, shape);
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
    threads.interrupt();
    return CompletableFuture.completedFuture(true);
  }
}
