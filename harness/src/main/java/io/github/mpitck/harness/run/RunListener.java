package io.github.mpitck.harness.run;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.results.Implementation;
import io.github.mpitck.harness.results.TestResult;

/** Follows a run as it goes. It is called by one thread at a time. */
public interface RunListener {
  /** The first job has started, so it is known what is being judged, and by which version. */
  default void started(Implementation implementation, MpiVersion standard, int tests) {}

  /** A test is about to run. */
  default void running(TestCase test) {}

  /** A test has its result, which is news if it went wrong in a way that was not expected. */
  default void finished(TestResult result, boolean news) {}

  /** Tests are about to be repeated, to learn which failures come and go. */
  default void repeating(int round) {}
}
