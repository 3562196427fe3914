package io.github.mpitck.reference.request;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.GrequestCancelFunction;
import io.github.mpitck.api.GrequestFreeFunction;
import io.github.mpitck.api.GrequestQueryFunction;
import io.github.mpitck.api.Status;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * An operation that the user carries out (§13.2). MPI knows only whether it is complete, and asks
 * the callbacks for the rest.
 */
public final class GeneralizedOperation implements Operation {
  private final GrequestQueryFunction queryFn;
  private final GrequestFreeFunction freeFn;
  private final GrequestCancelFunction cancelFn;
  private final MemorySegment extraState;
  private boolean complete;
  private boolean abandoned;

  /** An operation that has just been started. */
  public GeneralizedOperation(
      GrequestQueryFunction queryFn,
      GrequestFreeFunction freeFn,
      GrequestCancelFunction cancelFn,
      MemorySegment extraState) {
    this.queryFn = queryFn;
    this.freeFn = freeFn;
    this.cancelFn = cancelFn;
    this.extraState = extraState;
  }

  /** It says only that the operation has ended. The status comes from {@link #query}. */
  @Override
  public @Nullable Outcome outcome() {
    return complete ? Outcome.EMPTY : null;
  }

  @Override
  public void cancel() {
    MpiError error = errorFrom("cancel_fn", cancelFn.cancel(extraState, complete));
    if (error != null) {
      throw error;
    }
  }

  /** Notes {@code MPI_Grequest_complete}. */
  public void complete() {
    if (complete) {
      throw new MpiError(ErrorClass.ERR_REQUEST, "the generalized request is already complete");
    }
    complete = true;
  }

  /** Notes {@code MPI_Request_free}. */
  public void abandon() {
    if (abandoned) {
      throw new MpiError(ErrorClass.ERR_REQUEST, "the generalized request is already freed");
    }
    abandoned = true;
  }

  /** Whether it is complete and no wait or test will come for it. */
  public boolean isOver() {
    return complete && abandoned;
  }

  /** Runs {@code query_fn}, and gives its error if it has one. */
  public @Nullable MpiError query(Status status) {
    return errorFrom("query_fn", queryFn.query(extraState, status));
  }

  /** Runs {@code free_fn}, and gives its error if it has one. */
  public @Nullable MpiError free() {
    return errorFrom("free_fn", freeFn.free(extraState));
  }

  private static @Nullable MpiError errorFrom(String callback, int code) {
    ErrorClass errorClass = MpiError.classOf(code);
    return errorClass == ErrorClass.SUCCESS ? null : new MpiError(errorClass, "from " + callback);
  }
}
