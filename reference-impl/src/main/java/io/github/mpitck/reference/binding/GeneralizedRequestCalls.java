package io.github.mpitck.reference.binding;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.GrequestCancelFunction;
import io.github.mpitck.api.GrequestFreeFunction;
import io.github.mpitck.api.GrequestQueryFunction;
import io.github.mpitck.api.Request;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.request.GeneralizedOperation;
import java.lang.foreign.MemorySegment;

/** Section 13.2. Such a request has no communicator, so its errors go to {@code MPI_COMM_SELF}. */
interface GeneralizedRequestCalls extends Calls {
  @Override
  default Request grequestStart(
      GrequestQueryFunction queryFn,
      GrequestFreeFunction freeFn,
      GrequestCancelFunction cancelFn,
      MemorySegment extraState) {
    var operation = new GeneralizedOperation(queryFn, freeFn, cancelFn, extraState);
    return rank().call(() -> newRequest(rank().self, operation));
  }

  @Override
  default void grequestComplete(Request handle) {
    rank()
        .run(
            () -> {
              GeneralizedOperation operation = request(handle).generalized();
              if (operation == null) {
                throw new MpiError(ErrorClass.ERR_REQUEST, "the request is not a generalized one");
              }
              operation.complete();
              // Another thread may be waiting for this request.
              engine().transport().wake();
              releaseIfOver(operation, handle);
            });
  }

  /** {@code MPI_Request_free}. Copies of the handle stay valid until {@code free_fn} has run. */
  default void freeGeneralized(GeneralizedOperation operation, Request variable) {
    operation.abandon();
    Request handle = copyOf(variable);
    variable.assign(Request.NULL);
    releaseIfOver(operation, handle);
  }

  private void releaseIfOver(GeneralizedOperation operation, Request handle) {
    if (operation.isOver()) {
      Request doomed = copyOf(handle);
      MpiError error = operation.free();
      handles().free(doomed);
      if (error != null) {
        throw error;
      }
    }
  }

  private static Request copyOf(Request handle) {
    var copy = new Request();
    copy.assign(handle);
    return copy;
  }
}
