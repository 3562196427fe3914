package io.github.mpitck.harness.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.mpitck.harness.job.Job.Member;
import io.github.mpitck.harness.job.Job.Report;
import io.github.mpitck.harness.protocol.Command;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.protocol.Wire;
import io.github.mpitck.harness.trace.Journal;
import io.github.mpitck.harness.worker.WorkerMain;
import java.io.IOException;
import java.io.InputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * A job whose ranks are processes. They connect to a socket in a directory that only this user can
 * enter, and prove that they belong with a secret.
 */
final class ProcessJob implements Job {
  private static final int SECRET_BYTES = 16;

  private final Path directory;
  private final boolean hasLauncher;
  private final String secret;
  private final ServerSocketChannel server;
  private final Process supervisor;
  private final OutputTail output;
  private final CompletableFuture<Integer> launcherStatus = new CompletableFuture<>();
  private final BlockingQueue<Report> reports = new LinkedBlockingQueue<>();
  private final List<Wire> wires = new CopyOnWriteArrayList<>();

  private record RankProcess(Wire wire, Journal journal, Path directory, long pid)
      implements Member {
    @Override
    public void send(Command command) {
      try {
        wire.write(command);
      } catch (IOException _) {
        // Its reader finds that it is gone.
      }
    }

    @Override
    public String crashLog() {
      return CrashLog.of(directory, pid);
    }
  }

  ProcessJob(Path directory, String launcher, List<String> worker, Map<String, String> environment)
      throws IOException {
    this.directory = directory;
    hasLauncher = !launcher.isEmpty();
    byte[] random = new byte[SECRET_BYTES];
    new SecureRandom().nextBytes(random);
    secret = HexFormat.of().formatHex(random);
    Files.writeString(directory.resolve(WorkerMain.SECRET), secret);
    server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    server.bind(UnixDomainSocketAddress.of(directory.resolve(WorkerMain.SOCKET)));

    // In a session of its own, the job does not take a Ctrl-C that is meant for the runner.
    var command =
        new ArrayList<>(
            List.of("setsid", "sh", "-c", script(), "mpi-tck-job", directory.toString(), launcher));
    command.addAll(worker);
    var builder = new ProcessBuilder(command);
    builder.environment().putAll(environment);
    supervisor = builder.start();
    output = new OutputTail(supervisor.inputReader(UTF_8));
    background(this::awaitLauncher);
    background(this::accept);
  }

  @Override
  public BlockingQueue<Report> reports() {
    return reports;
  }

  @Override
  public boolean hasLauncher() {
    return hasLauncher;
  }

  @Override
  public OptionalInt exitStatus(Duration wait) throws InterruptedException {
    try {
      return OptionalInt.of(launcherStatus.get(wait.toNanos(), TimeUnit.NANOSECONDS));
    } catch (ExecutionException | TimeoutException _) {
      return OptionalInt.empty();
    }
  }

  @Override
  public String takeOutput() {
    return output.take();
  }

  @Override
  public CompletableFuture<?> end() {
    // Launchers move their helpers and ranks into other process groups, so note them by id.
    List<ProcessHandle> processes = supervisor.descendants().toList();
    wires.forEach(Wire::close);
    try {
      server.close();
      supervisor.getOutputStream().close();
    } catch (IOException _) {
      supervisor.destroyForcibly();
    }
    return supervisor.onExit().thenRun(() -> processes.forEach(ProcessHandle::destroyForcibly));
  }

  private void awaitLauncher() {
    try (var status = supervisor.errorReader(UTF_8)) {
      launcherStatus.complete(Integer.valueOf(String.valueOf(status.readLine())));
    } catch (IOException | NumberFormatException _) {
      launcherStatus.complete(-1);
    }
  }

  private void accept() {
    try {
      while (true) {
        var wire = new Wire(server.accept());
        wires.add(wire);
        background(() -> listen(wire));
      }
    } catch (IOException _) {
      // The job has ended.
    }
  }

  private void listen(Wire wire) {
    Member member = null;
    try (wire) {
      Wire.Caller caller = wire.readGreeting(secret);
      member =
          new RankProcess(
              wire,
              Journal.mapped(directory, caller.pid(), caller.seat()),
              directory,
              caller.pid());
      while (true) {
        reports.add(new Report(member, wire.readEvent()));
      }
    } catch (IOException _) {
      if (member != null) {
        reports.add(new Report(member, new Event.Lost()));
      }
    }
  }

  private static void background(Runnable task) {
    Thread.ofPlatform().daemon().name("job-link").start(task);
  }

  private static String script() throws IOException {
    try (InputStream in = requireNonNull(ProcessJob.class.getResourceAsStream("supervise.sh"))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
