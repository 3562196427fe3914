package io.github.mpitck.runner;

import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.results.GateResult;
import io.github.mpitck.harness.results.Implementation;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.ResultsFile;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.Shard;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.TestResult.Evidence;
import io.github.mpitck.harness.results.TestResult.RankTrace;
import io.github.mpitck.harness.results.TestResult.Violation;
import io.github.mpitck.harness.results.Verdict;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Results made to order, for the tests of reports. */
final class Sample {
  /** Markup of every format, a terminal's escape, and what XML cannot hold. */
  static final String HOSTILE =
      "</script><img src=x onerror=alert(1)>\" ]]> | `x` @all {} \u001b[2J \0 \uFFFF \uD800 é";

  record Reply(int status, String output) {}

  String library = "Demo MPI";
  String stopped = "";
  @Nullable Shard shard;
  @Nullable GateResult gate;
  final List<String> jobFailures = new ArrayList<>();
  private final List<TestResult> tests = new ArrayList<>();
  private final List<RuleResult> rules = new ArrayList<>();

  /** Runs a command in this JVM. */
  static Reply execute(Object... arguments) {
    var output = new StringWriter();
    int status =
        Main.commandLine()
            .setOut(new PrintWriter(output, true))
            .setErr(new PrintWriter(output, true))
            .execute(Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
    return new Reply(status, output.toString());
  }

  static GateResult.Item item(String test, String reason) {
    return new GateResult.Item(test, Outcome.FAIL, List.of(), false, reason, "");
  }

  Sample rule(String id, Verdict verdict, String... observed) {
    String area = id.substring(0, id.indexOf('.'));
    boolean extension = area.equals("endpoints");
    rules.add(
        new RuleResult(
            id,
            area,
            extension ? "A" : "3.8.4",
            extension ? Level.EXTENSION : Level.MUST,
            false,
            "What " + id + " says.",
            "",
            verdict,
            List.of(observed),
            ""));
    return this;
  }

  Sample test(String id, String rule, Outcome outcome) {
    return test(id, rule, outcome, "the wrong thing");
  }

  /** If it fails and has a rule, it violates that. */
  Sample test(String id, String rule, Outcome outcome, String seen) {
    List<String> declared = rule.isEmpty() ? List.of() : List.of(rule);
    boolean failed = outcome.isFailure();
    var evidence =
        new Evidence(
            List.of(
                new RankTrace(
                    0,
                    List.of("sync", "MPI_Probe(1, 7, MPI_COMM_WORLD, &status1) -> source 1, tag 7"),
                    "",
                    ""),
                new RankTrace(
                    1,
                    List.of("sync", "MPI_Send(buf1, 4, MPI_BYTE, 0, 7, MPI_COMM_WORLD)"),
                    "",
                    "")),
            seen);
    tests.add(
        new TestResult(
            id,
            id.substring(0, id.indexOf('/')),
            declared,
            outcome,
            1500,
            outcome == Outcome.PASS ? "" : seen,
            outcome.hasRun() ? declared : List.of(),
            failed && !rule.isEmpty()
                ? List.of(new Violation(rule, 0, "the right thing", seen, "Tests.java:1"))
                : List.of(),
            List.of(),
            failed ? evidence : null));
    return this;
  }

  Results results() {
    return new Results(
        Results.SCHEMA,
        1,
        2000,
        new Implementation(library, "1.0", "4.1", "single", library),
        "4.1",
        List.of(),
        shard,
        "mpi-tck run",
        List.of(),
        stopped,
        0,
        jobFailures,
        gate,
        null,
        tests,
        rules);
  }

  Path writeTo(Path directory) throws IOException {
    ResultsFile.write(results(), Files.createDirectories(directory));
    return directory;
  }
}
