package io.github.mpitck.harness.protocol;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.test.Measurement;
import java.util.List;

/** What a rank tells the runner. */
public sealed interface Event {
  /**
   * MPI is initialized.
   *
   * @param library what {@code MPI_Get_library_version} says
   * @param proposals the letters of the extensions that it has
   * @param thread the rank's thread under {@code /proc}, or empty
   */
  record Ready(
      int rank,
      int size,
      String library,
      MpiVersion version,
      ThreadLevel provided,
      String proposals,
      String thread,
      List<String> remarks)
      implements Event {}

  /** The implementation could not be loaded or initialized. */
  record CannotStart(String why) implements Event {}

  /**
   * The rank waits at a sync.
   *
   * @param last whether this is the sync that ends the test
   */
  record Arrived(boolean last, String text) implements Event {}

  /**
   * A check failed. It is sent at once, since the rank may not live to the end of the test.
   *
   * @param overdue whether it failed by outlasting its patience
   * @param calls the rank's latest calls, if this is its first failure in the test
   */
  record Violated(
      String rule, String expected, String seen, String where, boolean overdue, List<String> calls)
      implements Event {}

  /** The library went one way on an allowed or disputed rule. */
  record Observed(String rule, String outcome) implements Event {}

  /** The test timed the library. */
  record Measured(String rule, Measurement measurement) implements Event {}

  /** The rank has left the test, having made checks of these rules. */
  record Done(Ending ending, String message, List<String> checked) implements Event {}

  /** The names that the library does not export, of those that it was asked about. */
  record LookedUp(boolean standardAbi, List<String> absent) implements Event {}

  /** The C names of the procedures that the runner asked for. */
  record Procedures(List<String> names) implements Event {}

  /** The job's end-of-run record. The problem is empty if {@code MPI_Finalize} succeeded. */
  record Finalized(String problem) implements Event {}

  /** The rank is gone. The job says this for it. */
  record Lost() implements Event {}

  /** How a rank left a test. */
  enum Ending {
    FINISHED,
    /** By an error outside any check. */
    ERROR,
    UNSUPPORTED,
    NOT_APPLICABLE,
    /** Because another rank had left. */
    ABANDONED
  }
}
