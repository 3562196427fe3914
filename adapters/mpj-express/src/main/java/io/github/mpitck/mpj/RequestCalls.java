package io.github.mpitck.mpj;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.IntKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Starting, cancelling and completing requests, and reading their statuses. */
interface RequestCalls extends Calls {
  @Override
  default void start(Request request) {
    copyIn(request);
    mpj().call(MpjRequest.objectOf(mpj(), request), "Start");
  }

  @Override
  default void startall(int count, Request[] requests) {
    Arrays.stream(requests, 0, count).forEach(RequestCalls::copyIn);
    mpj()
        .call(
            mpj().type("Prequest"),
            "Startall",
            MpjRequest.arrayOf(mpj(), "Prequest", count, requests));
  }

  @Override
  default void cancel(Request request) {
    onOne("Cancel", request);
  }

  @Override
  default void await(Request request, Status status) {
    MpjStatus.fill(mpj(), status, onOne("Wait", request));
  }

  @Override
  default boolean test(Request request, Status status) {
    return MpjStatus.fill(mpj(), status, onOne("Test", request));
  }

  @Override
  default void waitany(int count, Request[] requests, IntRef index, Status status) {
    any("Waitany", count, requests, index, status);
  }

  @Override
  default boolean testany(int count, Request[] requests, IntRef index, Status status) {
    return any("Testany", count, requests, index, status);
  }

  @Override
  default void waitall(int count, Request[] requests, Status[] statuses) {
    fill(statuses, onList("Waitall", count, requests));
  }

  @Override
  default boolean testall(int count, Request[] requests, Status[] statuses) {
    Object returned = onList("Testall", count, requests);
    fill(statuses, returned);
    return returned != null;
  }

  @Override
  default void waitsome(
      int count, Request[] requests, IntRef outCount, int[] indices, Status[] statuses) {
    some("Waitsome", count, requests, outCount, indices, statuses);
  }

  @Override
  default void testsome(
      int count, Request[] requests, IntRef outCount, int[] indices, Status[] statuses) {
    some("Testsome", count, requests, outCount, indices, statuses);
  }

  @Override
  default Status newStatus() {
    return new MpjStatus();
  }

  @Override
  default boolean testCancelled(Status status) {
    return (boolean) mpj().ask(MpjStatus.objectOf(status), "Test_cancelled");
  }

  @Override
  default int getCount(Status status, Datatype datatype) {
    return count("Get_count", status, datatype);
  }

  @Override
  default int getElements(Status status, Datatype datatype) {
    return count("Get_elements", status, datatype);
  }

  private int count(String name, Status status, Datatype datatype) {
    return mpj()
        .translate(
            IntKind.COUNT,
            (int) mpj().ask(MpjStatus.objectOf(status), name, typeOf(datatype).object()));
  }

  private @Nullable Object onOne(String name, Request request) {
    try {
      return mpj().call(MpjRequest.objectOf(mpj(), request), name);
    } finally {
      MpjRequest.settle(mpj(), request);
    }
  }

  private @Nullable Object onList(String name, int count, Request[] requests) {
    try {
      return mpj()
          .call(mpj().type("Request"), name, MpjRequest.arrayOf(mpj(), "Request", count, requests));
    } finally {
      Arrays.stream(requests, 0, count).forEach(request -> MpjRequest.settle(mpj(), request));
    }
  }

  /** MPJ returns no status where C has no index. */
  private boolean any(String name, int count, Request[] requests, IntRef index, Status status) {
    Object returned = onList(name, count, requests);
    index.set(returned == null ? UNDEFINED : indexIn(returned));
    return MpjStatus.fill(mpj(), status, returned);
  }

  /** MPJ documents a null array for a list with no active request. */
  private void some(
      String name,
      int count,
      Request[] requests,
      IntRef outCount,
      int[] indices,
      Status[] statuses) {
    Object[] returned = (Object[]) onList(name, count, requests);
    outCount.set(returned == null ? UNDEFINED : returned.length);
    for (int i = 0; returned != null && i < returned.length; i++) {
      indices[i] = indexIn(returned[i]);
    }
    fill(statuses, returned);
  }

  private void fill(Status[] statuses, @Nullable Object returned) {
    if (returned instanceof Object[] objects) {
      for (int i = 0; i < Math.min(objects.length, statuses.length); i++) {
        MpjStatus.fill(mpj(), statuses[i], objects[i]);
      }
    }
  }

  private int indexIn(Object status) {
    return mpj().translate(IntKind.COUNT, (int) mpj().field(status, "index"));
  }

  private static void copyIn(Request request) {
    if (request.value() instanceof MpjRequest own) {
      own.buffer().copyIn();
    }
  }
}
