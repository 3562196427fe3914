package io.github.mpitck.runner.clarify;

import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.reproduce.Accusation;
import io.github.mpitck.harness.reproduce.Reproducer;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.runner.report.Conclusion;

/** Where a draft gets its C program. */
public record Programs(Suite suite, Reproducer reproducer) {
  /**
   * The source of a program that does what a test of a run did.
   *
   * @throws NoProgramException with the reason, if none can be made
   */
  String of(Results results, TestResult result) throws InterruptedException {
    TestCase test =
        suite.tests().stream()
            .filter(candidate -> candidate.id().equals(result.id()))
            .findFirst()
            .orElseThrow(() -> new NoProgramException("this release of the kit lacks the test"));
    if (result.area().equals("endpoints")) {
      throw new NoProgramException("the test needs threads that have ranks of their own");
    }
    return reproducer.program(
        suite, test, results.seed(), Accusation.of(new Conclusion(results).library(), result));
  }
}
