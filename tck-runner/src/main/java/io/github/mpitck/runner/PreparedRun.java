package io.github.mpitck.runner;

import io.github.mpitck.harness.gate.Gate;
import io.github.mpitck.harness.job.Launcher;
import io.github.mpitck.harness.plan.TestPlan;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.ResultsFile;
import io.github.mpitck.harness.run.Forecast;
import io.github.mpitck.harness.run.Provenance;
import io.github.mpitck.harness.run.RunOptions;
import io.github.mpitck.harness.run.TestExecutor;
import io.github.mpitck.runner.report.Progress;
import io.github.mpitck.runner.report.Summary;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A run whose options have been checked and whose implementation has been found. The command line
 * and the test frameworks all execute one.
 *
 * @param plan the tests that the options select
 * @param out a directory that exists
 */
record PreparedRun(
    SuiteOption.Loaded tests,
    TestPlan plan,
    Launcher launcher,
    RunOptions options,
    Optional<Gate> gate,
    Provenance provenance,
    Path out) {

  /** This run for a caller that has its own way to repeat a test. */
  PreparedRun withoutRerunCommand() {
    return new PreparedRun(
        tests, plan, launcher, options, gate, new Provenance("", provenance.remarks()), out);
  }

  /** Runs the plan or a part of it, writes the reports and prints the summary. */
  Results execute(TestPlan part, PrintWriter terminal, boolean interactive)
      throws InterruptedException, IOException {
    var progress = new Progress(terminal, interactive);
    Results results = judge(part, progress);
    // A Ctrl-C from here on must not cut the writing short.
    Thread.interrupted();
    progress.clear();
    Path file = ResultsFile.write(results, out);
    new Summary(terminal, results, out).print();
    terminal.println("Results: " + file);
    terminal.println("Report: " + ReportFiles.write(results, out));
    return results;
  }

  private Results judge(TestPlan part, Progress progress) throws InterruptedException {
    var executor = new TestExecutor(tests.suite().catalogue(), launcher, options, progress);
    try (var _ = tests.enter()) {
      return gate.isPresent()
          ? gate.get().run(executor, part, provenance)
          : executor.run(part, Forecast.NONE, provenance);
    }
  }
}
