package io.github.mpitck.reference.policy;

/** The choices that the standard leaves to the calls that complete requests (§3.7.5, §13.2). */
public record CompletionPolicy(
    Pick pick, Harvest harvest, AfterFailure afterFailure, Queries queries) {
  /** From which end of its list a call takes the requests that are ready. */
  public enum Pick {
    FIRST,
    LAST
  }

  /** How many of the ready requests {@code MPI_Waitsome} and {@code MPI_Testsome} complete. */
  public enum Harvest {
    ALL,
    /** Only the one that was started first, which is as little as fairness allows. */
    OLDEST
  }

  /** What {@code MPI_Waitall} and {@code MPI_Testall} do once an operation has failed. */
  public enum AfterFailure {
    COMPLETE_THE_REST,
    /** They return at once, with {@code MPI_ERR_PENDING} for what they have not come to. */
    LEAVE_PENDING
  }

  /** How often the call that completes a generalized request runs its {@code query_fn}. */
  public enum Queries {
    ONCE,
    /** First into a status of its own, as a library does that looks for errors beforehand. */
    TWICE
  }

  static final CompletionPolicy PLAIN =
      new CompletionPolicy(Pick.FIRST, Harvest.ALL, AfterFailure.COMPLETE_THE_REST, Queries.ONCE);

  static final CompletionPolicy BACKWARD =
      new CompletionPolicy(Pick.LAST, Harvest.ALL, AfterFailure.LEAVE_PENDING, Queries.ONCE);

  static final CompletionPolicy FRUGAL =
      new CompletionPolicy(
          Pick.LAST, Harvest.OLDEST, AfterFailure.COMPLETE_THE_REST, Queries.TWICE);

  static final CompletionPolicy WARY =
      new CompletionPolicy(Pick.FIRST, Harvest.OLDEST, AfterFailure.LEAVE_PENDING, Queries.TWICE);
}
