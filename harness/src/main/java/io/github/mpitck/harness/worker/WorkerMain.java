package io.github.mpitck.harness.worker;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.discovery.Hosting;
import io.github.mpitck.harness.discovery.JobShape;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.protocol.Wire;
import io.github.mpitck.harness.seating.Host;
import io.github.mpitck.harness.trace.Journal;
import io.github.mpitck.spi.ProcessAdapter;
import io.github.mpitck.spi.SymbolTable;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The program that a launcher starts for each process. It never outlives its link to the runner.
 */
public final class WorkerMain {
  /** The name of the runner's socket in a job's directory. */
  public static final String SOCKET = "runner";

  /** The name of the file with the job's secret. */
  public static final String SECRET = "secret";

  /** The name, less its index, of a file with an argument for the adapter. */
  public static final String ARGUMENT = "argument-";

  private final Path directory;
  private final JobShape shape;
  private final String adapter;
  private final long pid = ProcessHandle.current().pid();
  private final SharedMemoryFiles sharedMemory = new SharedMemoryFiles();
  private final List<String> arguments = new ArrayList<>();
  private @Nullable Host host;
  private volatile @Nullable SymbolTable symbols;

  private WorkerMain(String[] args) {
    directory = Path.of(args[0]);
    shape =
        new JobShape(
            Integer.parseInt(args[1]), ThreadLevel.valueOf(args[2]), Hosting.valueOf(args[3]));
    adapter = args[4];
  }

  /** Takes the job's directory, the three parts of its shape, and the adapter's class. */
  public static void main(String[] args) throws InterruptedException {
    new WorkerMain(args).run();
    throw halt(0);
  }

  private void run() throws InterruptedException {
    var workers = new ArrayList<Worker>();
    try {
      while (Files.exists(directory.resolve(ARGUMENT + arguments.size()))) {
        arguments.add(Files.readString(directory.resolve(ARGUMENT + arguments.size())));
      }
      while (workers.size() < shape.ranksPerProcess()) {
        workers.add(connect(workers.size()));
      }
    } catch (IOException e) {
      System.err.println(
          "mpi-tck: a rank cannot reach the runner, which must be on its host: " + e);
      throw halt(1);
    }
    var others = new ArrayList<Thread>();
    for (int i = 1; i < workers.size(); i++) {
      int seat = i;
      others.add(Thread.ofPlatform().daemon().start(() -> serve(workers.get(seat), seat)));
    }
    serve(workers.getFirst(), 0);
    for (Thread other : others) {
      other.join();
    }
  }

  private Worker connect(int seat) throws IOException {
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
    return new Worker(link, journal);
  }

  private void serve(Worker worker, int seat) {
    try {
      worker.serve(
          new Worker.Loader() {
            @Override
            public Mpi load(Consumer<String> remarks) throws ReflectiveOperationException {
              return host(remarks).seat(seat);
            }

            @Override
            public Optional<SymbolTable> symbols() {
              return Optional.ofNullable(symbols);
            }
          },
          shape);
    } catch (InterruptedException _) {
      throw halt(1);
    }
  }

  private synchronized Host host(Consumer<String> remarks) throws ReflectiveOperationException {
    if (host == null) {
      ProcessAdapter loader =
          Class.forName(adapter).asSubclass(ProcessAdapter.class).getConstructor().newInstance();
      host = new Host(loader.load(arguments, remarks), shape);
      symbols = loader instanceof SymbolTable table ? table : null;
    }
    return host;
  }

  private static void send(Wire wire, Event event) {
    try {
      wire.write(event);
    } catch (IOException e) {
      throw halt(1);
    }
  }

  private static void listen(Wire wire, Link link) {
    try {
      while (true) {
        link.commands().add(wire.readCommand());
      }
    } catch (IOException e) {
      throw halt(1);
    }
  }

  /** Ends the process, whatever its other threads are stuck in. */
  private static Error halt(int status) {
    Runtime.getRuntime().halt(status);
    return new AssertionError("halt returned");
  }
}
