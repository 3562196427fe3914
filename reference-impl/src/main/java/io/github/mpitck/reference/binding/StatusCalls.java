package io.github.mpitck.reference.binding;

import static io.github.mpitck.api.Mpi.UNDEFINED;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Status;
import io.github.mpitck.reference.error.MpiError;

/** Reading and setting what a status holds (§3.2.5, §13.3). */
interface StatusCalls extends Calls {
  @Override
  default Status newStatus() {
    return new ReferenceStatus();
  }

  @Override
  default long getCountC(Status status, Datatype datatype) {
    return rank()
        .call(
            () -> {
              long bytes = ReferenceStatus.of(status).bytes(type(datatype));
              long size = type(datatype).size();
              if (size == 0) {
                return bytes == 0 ? 0 : (long) UNDEFINED;
              }
              return bytes % size == 0 ? bytes / size : UNDEFINED;
            });
  }

  @Override
  default long getElementsX(Status status, Datatype datatype) {
    return getElementsC(status, datatype);
  }

  @Override
  default long getElementsC(Status status, Datatype datatype) {
    long elements =
        rank()
            .call(
                () -> type(datatype).elementsIn(ReferenceStatus.of(status).bytes(type(datatype))));
    return elements < 0 ? UNDEFINED : elements;
  }

  @Override
  default void statusSetElementsX(Status status, Datatype datatype, long count) {
    statusSetElementsC(status, datatype, count);
  }

  @Override
  default void statusSetElementsC(Status status, Datatype datatype, long count) {
    rank()
        .run(
            () -> {
              if (count < 0) {
                throw new MpiError(ErrorClass.ERR_COUNT, "the count " + count + " is negative");
              }
              ReferenceStatus.of(status)
                  .setElements(type(datatype), count, engine().personality().countStorage());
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

  @Override
  default int statusGetSource(Status status) {
    return rank().call(() -> ReferenceStatus.of(status).source());
  }

  @Override
  default void statusSetSource(Status status, int source) {
    rank().run(() -> ReferenceStatus.of(status).setSource(source));
  }

  @Override
  default int statusGetTag(Status status) {
    return rank().call(() -> ReferenceStatus.of(status).tag());
  }

  @Override
  default void statusSetTag(Status status, int tag) {
    rank().run(() -> ReferenceStatus.of(status).setTag(tag));
  }

  @Override
  default int statusGetError(Status status) {
    return rank().call(() -> ReferenceStatus.of(status).error());
  }

  @Override
  default void statusSetError(Status status, int error) {
    rank().run(() -> ReferenceStatus.of(status).setError(error));
  }
}
