package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.COUNT;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;

/** Chapter 3: completing and freeing requests. */
public interface Completions {
  @C(value = "MPI_Wait", section = "3.7.3")
  default void await(@InOut Request request, @Out Status status) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Test", section = "3.7.3", resultAt = 1)
  default boolean test(@InOut Request request, @Out Status status) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Request_free", section = "3.7.3")
  default void requestFree(@InOut Request request) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Waitany", section = "3.7.5")
  default void waitany(
      int count, @InOut Request[] requests, @Out @As(COUNT) IntRef index, @Out Status status) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Testany", section = "3.7.5", resultAt = 3)
  default boolean testany(
      int count, @InOut Request[] requests, @Out @As(COUNT) IntRef index, @Out Status status) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Waitall", section = "3.7.5")
  default void waitall(int count, @InOut Request[] requests, @Out Status[] statuses) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Testall", section = "3.7.5", resultAt = 2)
  default boolean testall(int count, @InOut Request[] requests, @Out Status[] statuses) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Waitsome", section = "3.7.5")
  default void waitsome(
      int count,
      @InOut Request[] requests,
      @Out @As(COUNT) IntRef outCount,
      @Out int[] indices,
      @Out Status[] statuses) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Testsome", section = "3.7.5")
  default void testsome(
      int count,
      @InOut Request[] requests,
      @Out @As(COUNT) IntRef outCount,
      @Out int[] indices,
      @Out Status[] statuses) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Request_get_status", section = "3.7.6", since = "2.0", resultAt = 1)
  default boolean requestGetStatus(Request request, @Out Status status) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Request_get_status_any", section = "3.7.6", since = "4.1", resultAt = 3)
  default boolean requestGetStatusAny(
      int count, Request[] requests, @Out @As(COUNT) IntRef index, @Out Status status) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Request_get_status_all", section = "3.7.6", since = "4.1", resultAt = 2)
  default boolean requestGetStatusAll(int count, Request[] requests, @Out Status[] statuses) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Request_get_status_some", section = "3.7.6", since = "4.1")
  default void requestGetStatusSome(
      int count,
      Request[] requests,
      @Out @As(COUNT) IntRef outCount,
      @Out int[] indices,
      @Out Status[] statuses) {
    throw new UnsupportedException();
  }
}
