package io.github.mpitck.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.ResultsFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The command line, run as a user runs it: in a JVM of its own. */
final class Invocation {
  /** Keeps every library's traffic on shared memory and loopback. */
  static final Map<String, String> LOCAL_ONLY =
      Map.of(
          "OMPI_MCA_pml", "ob1",
          "OMPI_MCA_btl", "self,vader",
          "OMPI_MCA_oob_tcp_if_include", "lo",
          "PRTE_MCA_if_include", "lo",
          "UCX_TLS", "self,sm",
          "FI_TCP_IFACE", "lo",
          "FI_SOCKETS_IFACE", "lo",
          "HYDRA_IFACE", "lo");

  final Process process;
  private final Path directory;

  /** Starts it in a directory, which also takes its temporary files. */
  Invocation(Path directory, Map<String, String> environment, String... arguments)
      throws IOException {
    this.directory = directory;
    var command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + Files.createDirectories(directory.resolve("tmp")),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    command.addAll(List.of(arguments));
    var builder =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(directory.resolve("output").toFile());
    builder.environment().putAll(LOCAL_ONLY);
    builder.environment().putAll(environment);
    process = builder.start();
  }

  int exitStatus() throws InterruptedException {
    if (!process.waitFor(3, TimeUnit.MINUTES)) {
      process.destroyForcibly();
      throw new AssertionError("the run did not end:\n" + output());
    }
    return process.exitValue();
  }

  String output() {
    try {
      return new String(Files.readAllBytes(directory.resolve("output")), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Results results() throws IOException {
    return ResultsFile.read(directory.resolve("mpi-tck-results"));
  }

  /** What is left of the run: processes that name its directory, and temporary files. */
  List<String> leftovers() {
    Stream<String> processes =
        ProcessHandle.allProcesses()
            .flatMap(p -> p.info().commandLine().stream())
            .filter(line -> line.contains(directory.toString()));
    return Stream.concat(
            processes,
            Stream.of(directory.resolve("tmp").toFile().list())
                .filter(name -> name.startsWith("mpi-tck")))
        .toList();
  }

  static void awaitThat(BooleanSupplier condition) throws InterruptedException {
    for (int turn = 0; turn < 1200 && !condition.getAsBoolean(); turn++) {
      Thread.sleep(50);
    }
    assertThat(condition.getAsBoolean()).isTrue();
  }

  /** Skips a test whose program is not installed, unless CI has promised that it is. */
  static String installed(String program) {
    boolean present = Files.isExecutable(Path.of(program));
    if (Boolean.getBoolean("native.required")) {
      assertThat(present).as(program + " is installed").isTrue();
    }
    assumeTrue(present, program + " is not installed");
    return program;
  }
}
