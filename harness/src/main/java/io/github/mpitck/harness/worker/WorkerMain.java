package io.github.mpitck.harness.worker;

import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.protocol.Wire;
import io.github.mpitck.harness.trace.Journal;
import io.github.mpitck.spi.ProcessAdapter;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** The program that a launcher starts for each rank. It never outlives its link to the runner. */
public final class WorkerMain {
  /** The name of the runner's socket in a job's directory. */
  public static final String SOCKET = "runner";

  /** The name of the file with the job's secret. */
  public static final String SECRET = "secret";

  /** The name, less its index, of a file with an argument for the adapter. */
  public static final String ARGUMENT = "argument-";

  private WorkerMain() {}

  /** Takes the job's directory, the thread level and the adapter's class. */
  public static void main(String[] args) throws InterruptedException {
    Path directory = Path.of(args[0]);
    long pid = ProcessHandle.current().pid();
    Wire wire;
    Journal journal;
    var arguments = new ArrayList<String>();
    try {
      while (Files.exists(directory.resolve(ARGUMENT + arguments.size()))) {
        arguments.add(Files.readString(directory.resolve(ARGUMENT + arguments.size())));
      }
      wire = new Wire(SocketChannel.open(UnixDomainSocketAddress.of(directory.resolve(SOCKET))));
      journal = Journal.mapped(directory, pid);
      wire.writeGreeting(Files.readString(directory.resolve(SECRET)), pid);
    } catch (IOException e) {
      System.err.println(
          "mpi-tck: a rank cannot reach the runner, which must be on its host: " + e);
      throw halt(1);
    }
    var sharedMemory = new SharedMemoryFiles();
    Consumer<Event> events =
        event -> {
          if (event instanceof Event.Ready) {
            sharedMemory.report(directory, pid);
          }
          send(wire, event);
        };
    var link = new Link(new LinkedBlockingQueue<>(), events);
    Thread.ofPlatform().daemon().name("runner-link").start(() -> listen(wire, link));

    new Worker(link, journal)
        .serve(
            remarks ->
                Class.forName(args[2])
                    .asSubclass(ProcessAdapter.class)
                    .getConstructor()
                    .newInstance()
                    .load(arguments, remarks),
            ThreadLevel.valueOf(args[1]));
    throw halt(0);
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
