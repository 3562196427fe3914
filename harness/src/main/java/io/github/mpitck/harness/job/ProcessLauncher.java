package io.github.mpitck.harness.job;

import static java.util.stream.Collectors.joining;

import io.github.mpitck.harness.discovery.JobShape;
import io.github.mpitck.harness.worker.WorkerMain;
import io.github.mpitck.spi.AdapterException;
import io.github.mpitck.spi.ProcessAdapter;
import io.github.mpitck.spi.SymbolTable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Starts a JVM for each rank through the implementation's own launcher.
 *
 * @param template the launcher's command in shell syntax, with {@code {ranks}} for the count
 * @param environment what to add to this process's environment, which the workers inherit
 * @param arguments for the adapter
 */
public record ProcessLauncher(
    String template,
    Map<String, String> environment,
    Class<? extends ProcessAdapter> adapter,
    List<String> arguments)
    implements Launcher {
  /** What a template has in place of the number of ranks. */
  public static final String RANKS = "{ranks}";

  @Override
  public Job launch(JobShape shape, long seed) {
    try {
      Path directory = Files.createTempDirectory("mpi-tck-");
      // In files, since launchers split and rewrite a command line.
      for (int i = 0; i < arguments.size(); i++) {
        Files.writeString(directory.resolve(WorkerMain.ARGUMENT + i), arguments.get(i));
      }
      return new ProcessJob(
          directory,
          template.replace(RANKS, Integer.toString(shape.processes())),
          worker(directory, shape),
          environment);
    } catch (IOException e) {
      throw new AdapterException("a job could not be started: " + e.getMessage());
    }
  }

  @Override
  public boolean hasSymbols() {
    return SymbolTable.class.isAssignableFrom(adapter);
  }

  private List<String> worker(Path directory, JobShape shape) {
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(joining(File.pathSeparator));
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
        classPath,
        WorkerMain.class.getName(),
        directory.toString(),
        Integer.toString(shape.ranks()),
        shape.threads().name(),
        shape.hosting().name(),
        adapter.getName());
  }
}
