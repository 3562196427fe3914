package io.github.mpitck.reference.request;

import static io.github.mpitck.reference.request.UserFunctions.check;
import static io.github.mpitck.reference.request.UserFunctions.errorFrom;
import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Status;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * An operation that the user carries out: a generalized request (§13.2), one that is polled, or an
 * activation of a meta request. MPI knows only whether it is complete, and asks the callbacks for
 * the rest.
 */
public final class GeneralizedOperation implements Operation {
  private final UserFunctions functions;
  private final MemorySegment extraState;
  private boolean declared;
  private boolean complete;
  private boolean abandoned;
  private @Nullable MpiError failure;

  /** An operation that has just been started. */
  public GeneralizedOperation(UserFunctions functions, MemorySegment extraState) {
    this.functions = functions;
    this.extraState = extraState;
  }

  /** It says only that the operation has ended. The status comes from {@link #query}. */
  @Override
  public @Nullable Outcome outcome() {
    return complete ? Outcome.EMPTY : null;
  }

  @Override
  public void cancel() {
    check("cancel_fn", functions.cancelFn().cancel(extraState, declared));
  }

  /**
   * Notes that the user has declared it complete. Waits and tests see that after the last steps.
   */
  public void complete(Runnable lastSteps) {
    if (declared) {
      throw new MpiError(ErrorClass.ERR_REQUEST, "the request is already complete");
    }
    declared = true;
    try {
      lastSteps.run();
    } finally {
      complete = true;
    }
  }

  /** Whether the user has declared it complete. */
  public boolean isDeclared() {
    return declared;
  }

  /** Notes {@code MPI_Request_free}. */
  public void abandon() {
    if (abandoned) {
      throw new MpiError(ErrorClass.ERR_REQUEST, "the request is already freed");
    }
    abandoned = true;
  }

  /** Whether it is complete and no wait or test will come for it. */
  public boolean isOver() {
    return complete && abandoned;
  }

  /** Whether waits and tests have to advance it. */
  public boolean isDriven() {
    return functions.driver() != null;
  }

  /** Runs {@code poll_fn}, and throws its error. */
  public void poll(Status scratch) {
    check("poll_fn", requireNonNull(functions.driver()).pollFn().poll(extraState, scratch));
  }

  /** Runs {@code wait_fn}, and throws its error. */
  public void await(Status scratch) {
    MemorySegment[] states = {extraState};
    check("wait_fn", requireNonNull(functions.driver()).waitFn().await(1, states, 0, scratch));
  }

  /** Runs {@code query_fn}, and gives its error unless one was kept from before. */
  public @Nullable MpiError query(Status status) {
    return keptOr(errorFrom("query_fn", functions.queryFn().query(extraState, status)));
  }

  /** Runs {@code free_fn}, and gives its error unless one was kept from before. */
  public @Nullable MpiError free() {
    return keptOr(errorFrom("free_fn", functions.freeFn().free(extraState)));
  }

  /** Keeps the first error of other callbacks for the call that completes the request. */
  void keep(String callback, int code) {
    failure = keptOr(errorFrom(callback, code));
  }

  private @Nullable MpiError keptOr(@Nullable MpiError later) {
    return failure != null ? failure : later;
  }
}
