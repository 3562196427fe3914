package io.github.mpitck.reference.binding;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.GrequestCancelFunction;
import io.github.mpitck.api.GrequestFreeFunction;
import io.github.mpitck.api.GrequestPollFunction;
import io.github.mpitck.api.GrequestQueryFunction;
import io.github.mpitck.api.GrequestWaitFunction;
import io.github.mpitck.api.Request;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.request.GeneralizedOperation;
import io.github.mpitck.reference.request.UserFunctions;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.Supplier;

/**
 * Section 13.2, and its extension with polling and classes. Such a request has no communicator, so
 * its errors go to {@code MPI_COMM_SELF}.
 */
interface GeneralizedRequestCalls extends Calls {
  @Override
  default Request grequestStart(
      GrequestQueryFunction queryFn,
      GrequestFreeFunction freeFn,
      GrequestCancelFunction cancelFn,
      MemorySegment extraState) {
    return started(() -> new UserFunctions(queryFn, freeFn, cancelFn, null), extraState);
  }

  @Override
  default Request grequestStart(
      GrequestQueryFunction queryFn,
      GrequestFreeFunction freeFn,
      GrequestCancelFunction cancelFn,
      GrequestPollFunction pollFn,
      GrequestWaitFunction waitFn,
      MemorySegment extraState) {
    return started(
        () ->
            new UserFunctions(queryFn, freeFn, cancelFn, new UserFunctions.Driver(pollFn, waitFn)),
        extraState);
  }

  @Override
  default int grequestClassCreate(
      GrequestQueryFunction queryFn,
      GrequestFreeFunction freeFn,
      GrequestCancelFunction cancelFn,
      GrequestPollFunction pollFn,
      GrequestWaitFunction waitFn) {
    List<UserFunctions> classes = process().requestClasses;
    return rank()
        .call(
            () -> {
              classes.add(
                  new UserFunctions(
                      queryFn, freeFn, cancelFn, new UserFunctions.Driver(pollFn, waitFn)));
              // They count from 1, so that a variable which was never set is no class.
              return classes.size();
            });
  }

  @Override
  default Request grequestClassAllocate(int greqClass, MemorySegment extraState) {
    List<UserFunctions> classes = process().requestClasses;
    return started(
        () -> {
          if (greqClass < 1 || greqClass > classes.size()) {
            throw new MpiError(
                ErrorClass.ERR_ARG, greqClass + " is not from MPIX_Grequest_class_create");
          }
          return classes.get(greqClass - 1);
        },
        extraState);
  }

  @Override
  default void grequestComplete(Request handle) {
    rank()
        .run(
            () -> {
              RequestObject request = request(handle);
              if (request.meta() != null) {
                throw new MpiError(
                    ErrorClass.ERR_REQUEST, "a meta request needs MPIX_Meta_request_mark_complete");
              }
              GeneralizedOperation operation = request.generalized();
              if (operation == null) {
                throw new MpiError(ErrorClass.ERR_REQUEST, "the request is not a generalized one");
              }
              completeGeneralized(operation, handle, () -> {});
            });
  }

  /** Declares an operation complete. The last steps run before any wait or test can see that. */
  default void completeGeneralized(
      GeneralizedOperation operation, Request variable, Runnable lastSteps) {
    Request handle = copyOf(variable);
    try {
      operation.complete(lastSteps);
    } finally {
      // Another thread may be waiting for this request.
      engine().transport().wake();
    }
    releaseIfOver(operation, handle);
  }

  /** {@code MPI_Request_free}. Copies of the handle stay valid until {@code free_fn} has run. */
  default void freeGeneralized(GeneralizedOperation operation, Request variable) {
    operation.abandon();
    Request handle = copyOf(variable);
    variable.assign(Request.NULL);
    releaseIfOver(operation, handle);
  }

  /** Another variable with the same handle, which the user's callbacks cannot overwrite. */
  static Request copyOf(Request handle) {
    var copy = new Request();
    copy.assign(handle);
    return copy;
  }

  private Request started(Supplier<UserFunctions> functions, MemorySegment extraState) {
    return rank()
        .call(() -> newRequest(rank().self, new GeneralizedOperation(functions.get(), extraState)));
  }

  private void releaseIfOver(GeneralizedOperation operation, Request doomed) {
    if (operation.isOver()) {
      MpiError error = operation.free();
      handles().free(doomed);
      if (error != null) {
        throw error;
      }
    }
  }
}
