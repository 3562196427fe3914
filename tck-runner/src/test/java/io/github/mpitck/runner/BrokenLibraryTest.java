package io.github.mpitck.runner;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.TestResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** MPICH under a profiling layer that goes wrong in MPI_Cancel. */
final class BrokenLibraryTest {
  private static final String MPICH = "/usr/bin/mpiexec.mpich";
  private static final String BEFORE =
      "cancel/cancelled-receive-completes-without-a-send/call=wait/form=nonblocking/wildcards=none";
  private static final String BREAKS =
      "cancel/cancelled-receive-completes-without-a-send/call=wait/form=nonblocking/wildcards=source";
  private static final String AFTER = "matching/probe-of-proc-null/call=probe/wildcards=none";

  @TempDir static Path build;
  @TempDir Path directory;

  private static String library() throws IOException, InterruptedException {
    Path library = build.resolve("libbroken.so");
    if (!Files.exists(library)) {
      Process compiler =
          new ProcessBuilder(
                  Invocation.installed("/usr/bin/mpicc.mpich"),
                  "-shared",
                  "-fPIC",
                  "-o",
                  library.toString(),
                  "src/test/c/broken.c")
              .inheritIO()
              .start();
      assertThat(compiler.waitFor()).isZero();
    }
    return library.toString();
  }

  private Invocation run(String fault, String... more) throws IOException, InterruptedException {
    var arguments =
        new ArrayList<>(
            List.of(
                "run",
                "--mpi",
                Invocation.installed(MPICH),
                "--library",
                library(),
                "--only",
                String.join(",", BEFORE, BREAKS, AFTER)));
    arguments.addAll(List.of(more));
    return new Invocation(directory, Map.of("FAULT", fault), arguments.toArray(String[]::new));
  }

  @ParameterizedTest
  @CsvSource({
    "hang, HANG, no call returned, about to hang",
    "segfault, CRASH, SIGSEGV, about to segfault",
    "abort, CRASH, the job died, about to abort",
    "exit, CRASH, the job died, about to exit"
  })
  void theFaultIsAResultAndTheRunGoesOn(
      String fault, Outcome outcome, String message, String printed) throws Exception {
    Invocation run = run(fault, "--timeout", "1.5");

    assertThat(run.exitStatus()).as(run.output()).isEqualTo(ExitStatus.FAILED);
    List<TestResult> tests = run.results().tests();
    assertThat(tests)
        .extracting(TestResult::outcome)
        .containsExactly(Outcome.PASS, outcome, Outcome.PASS);
    TestResult broken = tests.get(1);
    assertThat(broken.message()).contains(message, "rank 0 in MPI_Cancel(&request1)");
    assertThat(broken.violatedRules()).containsExactly("cancel.accepts-active-request");
    assertThat(broken.evidence().output()).contains(printed);
    assertThat(broken.evidence().ranks().getFirst().crashLog().contains("libbroken.so"))
        .isEqualTo(fault.equals("segfault"));
    assertThat(run.leftovers()).isEmpty();
  }

  @Test
  @Tag("thorough")
  void aPreloadedLayerIsJudgedAndFailFastStops() throws Exception {
    var run =
        new Invocation(
            directory,
            Map.of("FAULT", "error", "LD_PRELOAD", library()),
            "run",
            "--mpi",
            MPICH,
            "--fail-fast",
            "--only",
            BREAKS + "," + AFTER);
    assertThat(run.exitStatus()).as(run.output()).isEqualTo(ExitStatus.FAILED);
    assertThat(run.results().tests())
        .extracting(TestResult::outcome)
        .containsExactly(Outcome.FAIL, Outcome.SKIPPED);
  }

  @Test
  @Tag("thorough")
  void aGateStopsOnlyWhatIsNew() throws Exception {
    Files.writeString(
        directory.resolve("known.yaml"),
        "- {test: %s, rule: cancel.accepts-active-request, outcome: crash, ticket: T-7}"
            .formatted(BREAKS));
    Invocation known = run("segfault", "--expect", "known.yaml");
    assertThat(known.exitStatus()).as(known.output()).isZero();
    assertThat(known.output())
        .contains("KNOWN", "T-7", "does not conform")
        .doesNotContain("VIOLATED");

    Invocation changed = run("error", "--expect", "known.yaml");
    assertThat(changed.exitStatus()).as(changed.output()).isEqualTo(ExitStatus.FAILED);
    assertThat(changed.output())
        .contains("VIOLATED", "NEW", "fail on cancel.accepts-active-request");
    assertThat(changed.leftovers()).isEmpty();
  }

  @Test
  @Tag("thorough")
  void anInterruptedRunKeepsItsResults() throws Exception {
    Invocation run = hanging();
    run.process.destroy();

    assertThat(run.exitStatus()).isNotZero();
    assertThat(run.results().stopped()).contains("interrupted");
    for (String report : List.of("report.html", "junit.xml", "summary.md")) {
      assertThat(directory.resolve("mpi-tck-results").resolve(report))
          .content()
          .contains("interrupted");
    }
    assertThat(run.results().tests())
        .extracting(TestResult::outcome)
        .containsExactly(Outcome.PASS, Outcome.SKIPPED, Outcome.SKIPPED);
    assertThat(run.leftovers()).isEmpty();
  }

  @Test
  void aKilledRunnerLeavesNothingBehind() throws Exception {
    Invocation run = hanging();
    assertThat(run.leftovers()).anyMatch(line -> line.contains("WorkerMain"));
    run.process.destroyForcibly();
    Invocation.awaitThat(() -> run.leftovers().isEmpty());
  }

  private Invocation hanging() throws IOException, InterruptedException {
    Invocation run = run("hang", "--timeout", "600");
    Invocation.awaitThat(() -> Files.exists(directory.resolve("fault-reached")));
    return run;
  }
}
