package io.github.mpitck.harness.results;

import java.util.Arrays;
import java.util.List;

/** The ways in which a job goes wrong as it ends, and the words that begin their descriptions. */
public enum JobFailure {
  ERROR(Outcome.FAIL, "MPI_Finalize failed: "),
  HANG(Outcome.HANG, "MPI_Finalize did not return"),
  CRASH(Outcome.CRASH, "a rank died in MPI_Finalize");

  private final Outcome outcome;
  private final String opening;

  JobFailure(Outcome outcome, String opening) {
    this.outcome = outcome;
    this.opening = opening;
  }

  /** A description for {@link Results#jobFailures}. */
  public String describe(String details) {
    return opening + details;
  }

  /** A description as the result of a test called {@link GateResult#FINALIZE}. */
  public static TestResult asTest(String description) {
    Outcome outcome =
        Arrays.stream(values())
            .filter(kind -> description.startsWith(kind.opening))
            .findFirst()
            .orElseThrow()
            .outcome;
    return asTest(outcome, description);
  }

  /** The ends of a run's jobs as the result of that test. */
  public static TestResult asTest(Outcome outcome, String description) {
    return new TestResult(
        GateResult.FINALIZE,
        "job",
        List.of(),
        outcome,
        0,
        description,
        List.of(),
        List.of(),
        List.of(),
        null);
  }
}
