package io.github.mpitck.reference.binding;

import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.reference.policy.Personality.Cancellation;
import io.github.mpitck.reference.request.Outcome;

/** Completing, freeing and cancelling requests (§3.7.3, §3.7.5, §3.7.6, §3.8.4). */
interface CompletionCalls extends Calls {
  @Override
  default void await(Request request, Status status) {
    waitany(1, new Request[] {request}, new IntRef(), status);
  }

  @Override
  default boolean test(Request request, Status status) {
    return testany(1, new Request[] {request}, new IntRef(), status);
  }

  @Override
  default void waitany(int count, Request[] requests, IntRef index, Status status) {
    rank().run(() -> new RequestSet(rank(), count, requests).completeAny(true, index, status));
  }

  @Override
  default boolean testany(int count, Request[] requests, IntRef index, Status status) {
    return rank()
        .call(() -> new RequestSet(rank(), count, requests).completeAny(false, index, status));
  }

  @Override
  default void waitall(int count, Request[] requests, Status[] statuses) {
    rank().run(() -> new RequestSet(rank(), count, requests).completeAll(true, statuses));
  }

  @Override
  default boolean testall(int count, Request[] requests, Status[] statuses) {
    return rank().call(() -> new RequestSet(rank(), count, requests).completeAll(false, statuses));
  }

  @Override
  default void waitsome(int count, Request[] requests, IntRef done, int[] indices, Status[] out) {
    rank()
        .run(() -> new RequestSet(rank(), count, requests).completeSome(true, done, indices, out));
  }

  @Override
  default void testsome(int count, Request[] requests, IntRef done, int[] indices, Status[] out) {
    rank()
        .run(() -> new RequestSet(rank(), count, requests).completeSome(false, done, indices, out));
  }

  @Override
  default boolean requestGetStatus(Request handle, Status status) {
    return rank().call(() -> inspect(handle, status));
  }

  private boolean inspect(Request handle, Status status) {
    endpoint().progress();
    if (handle.isNull() || !request(handle).isActive()) {
      ReferenceStatus.fill(status, Outcome.EMPTY);
      return true;
    }
    RequestObject request = request(handle);
    if (request.isComplete()) {
      ReferenceStatus.fill(status, request.outcome());
    }
    return request.isComplete();
  }

  @Override
  default void requestFree(Request handle) {
    rank()
        .run(
            () -> {
              request(handle);
              handles().free(handle);
            });
  }

  @Override
  default void cancel(Request handle) {
    rank()
        .run(
            () -> {
              RequestObject request = request(handle);
              if (endpoint().personality().cancellation() == Cancellation.RELUCTANT) {
                endpoint().progress();
              }
              rank().runRaisingOn(request.comm(), request::cancel);
              // Another thread may be waiting for this request.
              endpoint().transport().wake();
            });
  }
}
