package io.github.mpitck.harness.run;

import io.github.mpitck.harness.results.Fault;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.TestResult;
import java.util.Set;

/**
 * One run of one test.
 *
 * @param suspect whether another test may have damaged the job
 */
record Trial(TestResult result, Transcript transcript, boolean suspect) {
  boolean failed() {
    return result.outcome().isFailure();
  }

  /** What makes two failures in a sweep the same failure. */
  Set<Fault> symptom() {
    return Set.copyOf(Fault.of(result));
  }

  /** Whether it only needed a rescue, after which the library did all the rest right. */
  boolean recovered() {
    return transcript.ranToItsEnd()
        && transcript.overdueRules.equals(result.violatedRules())
        && !result.violations().isEmpty();
  }

  /** Whether it ran out of a wait that what was expected of it may have shortened. */
  boolean wasHurried(Prospect prospect) {
    return (result.outcome() == Outcome.HANG && prospect.mayEndAs(Outcome.HANG))
        || (!transcript.overdueRules.isEmpty() && !prospect.isClean());
  }

  boolean costItsJob() {
    return !transcript.survived && (failed() || transcript.disaster != null);
  }
}
