package io.github.mpitck.harness.run;

import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.results.Implementation;
import io.github.mpitck.harness.results.TestResult;

/** Follows a run as it goes. */
public interface RunListener {
  /** The first job has started, so it is known what is being judged. */
  default void started(Implementation implementation, int tests) {}

  /** A test is about to run. */
  default void running(TestCase test) {}

  /** A test has its result. */
  default void finished(TestResult result) {}
}
