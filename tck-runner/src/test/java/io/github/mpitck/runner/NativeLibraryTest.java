package io.github.mpitck.runner;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.Verdict;
import io.github.mpitck.nativempi.install.Installation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real libraries, as Debian installs them. */
final class NativeLibraryTest {
  private static final String MPICH = "/usr/bin/mpiexec.mpich";
  private static final String OPEN_MPI = "/usr/bin/mpiexec.openmpi";

  @TempDir Path directory;

  private Invocation run(String... arguments) throws IOException {
    return new Invocation(
        directory,
        Map.of(),
        Stream.concat(Stream.of("run"), Stream.of(arguments)).toArray(String[]::new));
  }

  /** Neither library withdraws a synchronous send, and both are right about the rest of these. */
  @ParameterizedTest
  @CsvSource({MPICH + ", MPICH", OPEN_MPI + ", Open MPI"})
  void isAccusedOfItsKnownFaultAndOfNothingElse(String launcher, String name) throws Exception {
    List<String> sharedMemory = List.of(new File("/dev/shm").list());
    Invocation run =
        run(
            "--mpi",
            Invocation.installed(launcher),
            "--timeout",
            "4",
            "--only",
            "cancel/irecv-cancel-recv,cancel/cancelled-send-needs-no-receive/mode=synchronous/*/bytes=4,"
                + "matching/blocking-messages-*,matching/probe-of-proc-null,matching.whole-tag-range");

    assertThat(run.exitStatus()).as(run.output()).isEqualTo(ExitStatus.FAILED);
    Results results = run.results();
    assertThat(results.implementation().name()).isEqualTo(name);
    assertThat(results.rules())
        .filteredOn(rule -> rule.verdict() == Verdict.VIOLATED)
        .extracting(RuleResult::id)
        .containsExactly("cancel.send-wait-returns");
    assertThat(results.tests()).filteredOn(test -> test.outcome() != Outcome.PASS).hasSize(2);
    assertThat(results.remarks())
        .anyMatch(remark -> remark.contains("UCX_DEBUG_SIGNO"))
        .anyMatch(remark -> remark.endsWith("mpi.h"));
    assertThat(run.output())
        .contains(
            "VIOLATED cancel.send-wait-returns",
            "section 3.8.4",
            "expected:",
            "seen:",
            "--timeout 4 --only cancel/");
    assertThat(run.leftovers()).isEmpty();
    List<Path> segments;
    try (Stream<Path> files = Files.list(Path.of("/dev/shm"))) {
      segments =
          files
              .filter(
                  file -> file.getFileName().toString().matches("(vader|sm)_segment.*|mpich_shm.*"))
              .filter(file -> !sharedMemory.contains(file.getFileName().toString()))
              .toList();
    }
    // Those of jobs that other tests are running go away when these end.
    for (int turn = 0; turn < 1200 && segments.stream().anyMatch(Files::exists); turn++) {
      Thread.sleep(100);
    }
    assertThat(segments).as("shared memory of jobs that never finalized").noneMatch(Files::exists);
  }

  @ParameterizedTest
  @CsvSource({MPICH + ", mpich", OPEN_MPI + ", open-mpi"})
  @Tag("thorough")
  void needsNoHeaderAndNoCompiler(String launcher, String family) throws Exception {
    Invocation run =
        run(
            "--launcher",
            Invocation.installed(launcher) + " -n {ranks}",
            "--library",
            libraryOf(launcher),
            "--only",
            "matching/count-of-every-basic-type");
    assertThat(run.exitStatus()).as(run.output()).isZero();
    assertThat(run.results().remarks())
        .contains("constants are from the kit's description of the " + family + " ABI");
  }

  /** Open MPI 4 claims 3.1, and has no large-count procedures. */
  @Test
  @Tag("thorough")
  void aLaterStandardShowsWhatIsMissing() throws Exception {
    Invocation run =
        run(
            "--mpi",
            Invocation.installed(OPEN_MPI),
            "--standard",
            "5.0",
            "--only",
            "inventory,status.setters-write-one-field");
    assertThat(run.exitStatus()).as(run.output()).isEqualTo(ExitStatus.FAILED);
    Results results = run.results();
    assertThat(results.inventory().missing())
        .contains("MPI_Send_c", "MPI_Abi_get_version")
        .doesNotContain("MPI_Send", "MPI_Aint_add", "MPI_Type_lb");
    assertThat(results.tests())
        .filteredOn(test -> test.area().equals("status"))
        .isNotEmpty()
        .allMatch(test -> test.outcome() == Outcome.UNSUPPORTED);
    assertThat(run.output()).contains("does not conform to MPI 5.0 (it claims 3.1)");
  }

  /** Its wait_fn is the one callback that takes an array and a double. */
  @ParameterizedTest
  @CsvSource({MPICH + ", PASS", OPEN_MPI + ", NOT_APPLICABLE"})
  @Tag("thorough")
  void pollsRequestsIfItHasTheExtension(String launcher, Outcome outcome) throws Exception {
    Invocation run =
        run("--mpi", Invocation.installed(launcher), "--only", "xrequest.waitall-repeats-wait-fn");

    assertThat(run.exitStatus()).as(run.output()).isNotEqualTo(ExitStatus.FAILED);
    assertThat(run.results().tests())
        .as(run.output())
        .isNotEmpty()
        .allMatch(test -> test.outcome() == outcome);
  }

  @Test
  void aLauncherOfAnotherLibraryIsRefused() throws Exception {
    Invocation run =
        run(
            "--mpi",
            Invocation.installed(OPEN_MPI),
            "--library",
            libraryOf(Invocation.installed(MPICH)));
    assertCouldNotRun(run, "belong together");
  }

  @Test
  @Tag("thorough")
  void aFileThatIsNoLibraryIsRefused() throws Exception {
    Path text = Files.writeString(directory.resolve("libmpi.so"), "not a library");
    assertCouldNotRun(
        run("--mpi", Invocation.installed(MPICH), "--library", text.toString()),
        "is not an MPI library");
  }

  @Test
  @Tag("thorough")
  void aLibraryThatIsNotMpiIsRefused() throws Exception {
    Path other = Path.of(System.getProperty("java.home"), "lib", "libzip.so");
    assertCouldNotRun(
        run("--mpi", Invocation.installed(MPICH), "--library", other.toString()),
        "has no MPI_Init_thread");
  }

  @Test
  void aLauncherThatFailsIsQuoted() throws Exception {
    Invocation run =
        run(
            "--launcher",
            "sh -c 'echo no slots for $0 >&2; exit 9' {ranks}",
            "--library",
            "output");
    assertCouldNotRun(run, "no slots for 2");
    assertThat(run.output()).contains("exit status 9");
  }

  private static String libraryOf(String launcher) {
    return Installation.find(Path.of(launcher)).library().toString();
  }

  private static void assertCouldNotRun(Invocation run, String message)
      throws InterruptedException {
    assertThat(run.exitStatus()).as(run.output()).isEqualTo(ExitStatus.COULD_NOT_RUN);
    assertThat(run.output()).startsWith("mpi-tck: ").contains(message).doesNotContain("\tat ");
    assertThat(run.leftovers()).isEmpty();
  }
}
