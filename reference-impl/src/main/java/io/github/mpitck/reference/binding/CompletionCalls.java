package io.github.mpitck.reference.binding;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.reference.binding.RequestSet.Manner;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.policy.Personality.Cancellation;
import io.github.mpitck.reference.request.GeneralizedOperation;
import io.github.mpitck.reference.request.MetaInstance;

/** Completing, freeing and cancelling requests (§3.7.3, §3.7.5, §3.7.6, §3.8.4). */
interface CompletionCalls extends GeneralizedRequestCalls {
  @Override
  default void await(Request request, Status status) {
    waitany(1, new Request[] {request}, new IntRef(), status);
  }

  @Override
  default boolean test(Request request, Status status) {
    return testany(1, new Request[] {request}, new IntRef(), status);
  }

  @Override
  default boolean requestGetStatus(Request request, Status status) {
    return requestGetStatusAny(1, new Request[] {request}, new IntRef(), status);
  }

  @Override
  default void waitany(int count, Request[] requests, IntRef index, Status status) {
    rank().run(() -> new RequestSet(this, Manner.WAIT, count, requests).any(index, status));
  }

  @Override
  default boolean testany(int count, Request[] requests, IntRef index, Status status) {
    return rank().call(() -> new RequestSet(this, Manner.TEST, count, requests).any(index, status));
  }

  @Override
  default boolean requestGetStatusAny(int count, Request[] requests, IntRef index, Status status) {
    return rank()
        .call(() -> new RequestSet(this, Manner.INSPECT, count, requests).any(index, status));
  }

  @Override
  default void waitall(int count, Request[] requests, Status[] statuses) {
    rank().run(() -> new RequestSet(this, Manner.WAIT, count, requests).all(statuses));
  }

  @Override
  default boolean testall(int count, Request[] requests, Status[] statuses) {
    return rank().call(() -> new RequestSet(this, Manner.TEST, count, requests).all(statuses));
  }

  @Override
  default boolean requestGetStatusAll(int count, Request[] requests, Status[] statuses) {
    return rank().call(() -> new RequestSet(this, Manner.INSPECT, count, requests).all(statuses));
  }

  @Override
  default void waitsome(int count, Request[] requests, IntRef done, int[] indices, Status[] out) {
    rank().run(() -> new RequestSet(this, Manner.WAIT, count, requests).some(done, indices, out));
  }

  @Override
  default void testsome(int count, Request[] requests, IntRef done, int[] indices, Status[] out) {
    rank().run(() -> new RequestSet(this, Manner.TEST, count, requests).some(done, indices, out));
  }

  @Override
  default void requestGetStatusSome(
      int count, Request[] requests, IntRef done, int[] indices, Status[] out) {
    rank()
        .run(() -> new RequestSet(this, Manner.INSPECT, count, requests).some(done, indices, out));
  }

  @Override
  default void requestFree(Request handle) {
    rank()
        .run(
            () -> {
              GeneralizedOperation generalized = request(handle).generalized();
              if (generalized != null) {
                freeGeneralized(generalized, handle);
                return;
              }
              if (request(handle).isActiveCollective()) {
                throw rank()
                    .raise(
                        request(handle).comm(),
                        new MpiError(
                            ErrorClass.ERR_REQUEST,
                            "an active collective request cannot be freed"));
              }
              MetaInstance inactive = request(handle).meta();
              handles().free(handle);
              if (inactive != null) {
                inactive.free();
              }
            });
  }

  @Override
  default void cancel(Request handle) {
    rank()
        .run(
            () -> {
              RequestObject request = request(handle);
              if (engine().personality().cancellation() == Cancellation.RELUCTANT) {
                engine().progress();
              }
              rank().runRaisingOn(request.comm(), request::cancel);
              // Another thread may be waiting for this request.
              engine().transport().wake();
            });
  }
}
