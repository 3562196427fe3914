package io.github.mpitck.harness.worker;

import io.github.mpitck.harness.discovery.JobShape;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.protocol.Wire;
import io.github.mpitck.harness.trace.Journal;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * The program that a launcher starts for each process. It never outlives its link to the runner.
 */
public final class WorkerMain {
  /** The name of the runner's socket in a job's directory. */
  public static final String SOCKET = "runner";

  /** The name of the file with the job's secret. */
  public static final String SECRET = "secret";

  /** Long enough for the runner to hear of one rank's end before the others'. */
  private static final Duration HEAD_START = Duration.ofMillis(50);

  private final Path directory;
  private final long pid = ProcessHandle.current().pid();
  private final SharedMemoryFiles sharedMemory = new SharedMemoryFiles();
  private final Map<Thread, Wire> wires = new ConcurrentHashMap<>();
  private volatile boolean exiting;

  private WorkerMain(Path directory) {
    this.directory = directory;
  }

  /** Takes the job's directory. */
  public static void main(String[] args) throws InterruptedException {
    try {
      new WorkerMain(Path.of(args[0])).run();
    } catch (IOException e) {
      System.err.println(
          "mpi-tck: a rank cannot reach the runner, which must be on its host: " + e);
      throw halt(1);
    }
    throw halt(0);
  }

  private void run() throws InterruptedException, IOException {
    WorkerOrders orders = WorkerOrders.read(directory);
    var adapter = new LoadedAdapter(orders);
    var ranks = new ArrayList<Runnable>();
    for (int seat = 0; seat < orders.seats(); seat++) {
      ranks.add(connect(seat, adapter.seat(seat), orders.shape()));
    }
    if (!orders.adapterPath().isEmpty()) {
      Runtime.getRuntime().addShutdownHook(new Thread(this::ownUpToExit));
    }
    List<Thread> others =
        ranks.stream().skip(1).map(Thread.ofPlatform().daemon().name("rank-", 1)::start).toList();
    ranks.getFirst().run();
    for (Thread other : others) {
      other.join();
    }
  }

  /** Connects a rank to the runner, and gives the rest of its life. */
  private Runnable connect(int seat, Worker.Loader loader, JobShape shape) throws IOException {
    var wire = new Wire(SocketChannel.open(UnixDomainSocketAddress.of(directory.resolve(SOCKET))));
    Journal journal = Journal.mapped(directory, pid, seat);
    wire.writeGreeting(Files.readString(directory.resolve(SECRET)), new Wire.Caller(pid, seat));
    Consumer<Event> events =
        event -> {
          if (event instanceof Event.Ready && seat == 0) {
            sharedMemory.report(directory, pid);
          }
          send(wire, event);
        };
    var link = new Link(new LinkedBlockingQueue<>(), events);
    Thread.ofPlatform().daemon().name("runner-link").start(() -> listen(wire, link));
    var worker = new Worker(link, journal);
    return () -> {
      wires.put(Thread.currentThread(), wire);
      try {
        worker.serve(loader, shape);
      } catch (InterruptedException _) {
        throw halt(1);
      }
    };
  }

  /** Says who called {@code System.exit}, so that the ranks that die with it are not blamed. */
  private void ownUpToExit() {
    exiting = true;
    Thread.getAllStackTraces()
        .forEach(
            (thread, frames) -> {
              Optional<StackTraceElement> caller =
                  Arrays.stream(frames)
                      .dropWhile(
                          frame ->
                              !(frame.getClassName().equals(Runtime.class.getName())
                                  && frame.getMethodName().equals("exit")))
                      .filter(frame -> frame.getModuleName() == null)
                      .findFirst();
              if (caller.isPresent()) {
                System.err.println("System.exit was called at " + caller.get());
                Optional.ofNullable(wires.get(thread)).ifPresent(Wire::close);
              }
            });
    LockSupport.parkNanos(HEAD_START.toNanos());
  }

  private void send(Wire wire, Event event) {
    try {
      wire.write(event);
    } catch (IOException e) {
      loseRunner();
    }
  }

  private void listen(Wire wire, Link link) {
    try {
      while (true) {
        link.commands().add(wire.readCommand());
      }
    } catch (IOException e) {
      loseRunner();
    }
  }

  /** An exit that is under way keeps its own status. */
  private void loseRunner() {
    if (exiting) {
      LockSupport.parkNanos(HEAD_START.multipliedBy(10).toNanos());
    }
    throw halt(1);
  }

  /** Ends the process, whatever its other threads are stuck in. */
  private static Error halt(int status) {
    Runtime.getRuntime().halt(status);
    return new AssertionError("halt returned");
  }
}
