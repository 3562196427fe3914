package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Status;

/** Reading and setting what a status holds (§3.2.5, §13.3). */
interface StatusCalls extends Calls {
  @Override
  default Status newStatus() {
    return new ReferenceStatus();
  }

  @Override
  default int getCount(Status status, Datatype datatype) {
    return rank()
        .call(
            () -> {
              long bytes = ReferenceStatus.of(status).bytes;
              int size = type(datatype).size();
              return bytes % size == 0 ? (int) (bytes / size) : UNDEFINED;
            });
  }

  @Override
  default boolean testCancelled(Status status) {
    return rank().call(() -> ReferenceStatus.of(status).cancelled);
  }

  @Override
  default void statusSetCancelled(Status status, boolean flag) {
    rank().run(() -> ReferenceStatus.of(status).cancelled = flag);
  }
}
