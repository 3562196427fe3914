package io.github.mpitck.harness.job;

import io.github.mpitck.harness.discovery.JobShape;
import io.github.mpitck.harness.loading.AdapterLoader;
import io.github.mpitck.harness.loading.Adapters;
import io.github.mpitck.harness.loading.ClassPath;
import io.github.mpitck.harness.worker.WorkerMain;
import io.github.mpitck.harness.worker.WorkerOrders;
import io.github.mpitck.spi.AdapterException;
import io.github.mpitck.spi.Extensions;
import io.github.mpitck.spi.SymbolTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Starts the JVMs of a job: one for each rank through the implementation's own launcher, or one for
 * all the ranks of a {@code ThreadAdapter}.
 *
 * @param template the launcher's command in shell syntax, with {@code {ranks}} for the count; empty
 *     for a {@code ThreadAdapter}
 * @param environment what to add to this process's environment, which the workers inherit
 * @param arguments for the adapter
 */
public record ProcessLauncher(
    String template, Map<String, String> environment, Class<?> adapter, List<String> arguments)
    implements Launcher {
  /** What a template has in place of the number of ranks. */
  public static final String RANKS = "{ranks}";

  /** Starts a JVM for each world of a {@code ThreadAdapter}, where it can harm nothing else. */
  public static ProcessLauncher ofThreads(Class<?> adapter) {
    return new ProcessLauncher("", Map.of(), adapter, List.of());
  }

  @Override
  public Job launch(JobShape shape, long seed) {
    try {
      Path directory = Files.createTempDirectory("mpi-tck-");
      String adapterPath =
          adapter.getClassLoader() instanceof AdapterLoader own ? own.path().toString() : "";
      new WorkerOrders(shape, seed, template.isEmpty(), adapter.getName(), adapterPath, arguments)
          .write(directory);
      return new ProcessJob(
          directory,
          template.replace(RANKS, Integer.toString(shape.processes())),
          worker(directory),
          environment);
    } catch (IOException e) {
      throw new AdapterException("a job could not be started: " + e.getMessage());
    }
  }

  @Override
  public Extensions extensions() {
    return Adapters.extensionsOf(adapter);
  }

  @Override
  public boolean hasSymbols() {
    return SymbolTable.class.isAssignableFrom(adapter);
  }

  private List<String> worker(Path directory) {
    return List.of(
        // Open MPI 4 rewrites the arguments of a command that is called java.
        "env",
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "--enable-native-access=ALL-UNNAMED",
        // A rank may be pinned to one core, and must start quickly.
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "-Xmn32m",
        "-XX:-CreateCoredumpOnCrash",
        "-XX:ErrorFile=" + directory.resolve(CrashLog.PATTERN),
        "-cp",
        ClassPath.ofThisThread().toString(),
        WorkerMain.class.getName(),
        directory.toString());
  }
}
