package io.github.mpitck.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.mpitck.harness.results.AtomicFile;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.runner.report.ci.JunitXml;
import io.github.mpitck.runner.report.ci.PullRequestSummary;
import io.github.mpitck.runner.report.html.ReportPage;
import java.io.IOException;
import java.nio.file.Path;

/** The reports that stand beside {@code results.json}. */
final class ReportFiles {
  private ReportFiles() {}

  /** Writes them all, and returns the one for people. */
  static Path write(Results results, Path directory) throws IOException {
    AtomicFile.write(directory.resolve("junit.xml"), JunitXml.of(results));
    AtomicFile.write(
        directory.resolve("summary.md"), PullRequestSummary.of(results).getBytes(UTF_8));
    return AtomicFile.write(
        directory.resolve("report.html"), ReportPage.of(results).getBytes(UTF_8));
  }
}
