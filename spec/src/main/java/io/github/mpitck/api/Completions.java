package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.COUNT;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;

/** Chapter 3: completing and freeing requests. */
public interface Completions {
  /** {@code MPI_Wait} (§3.7.3): waits until a request is complete. */
  @C(value = "MPI_Wait", section = "3.7.3")
  default void await(@InOut Request request, @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Test} (§3.7.3): completes a request if it can, and tells whether it did. */
  @C(value = "MPI_Test", section = "3.7.3", resultAt = 1)
  default boolean test(@InOut Request request, @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Request_free} (§3.7.3): gives a request up, and leaves its operation to finish. */
  @C(value = "MPI_Request_free", section = "3.7.3")
  default void requestFree(@InOut Request request) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Waitany} (§3.7.5): waits until one of the requests is complete. */
  @C(value = "MPI_Waitany", section = "3.7.5")
  default void waitany(
      int count, @InOut Request[] requests, @Out @As(COUNT) IntRef index, @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Testany} (§3.7.5): completes one of the requests if it can. */
  @C(value = "MPI_Testany", section = "3.7.5", resultAt = 3)
  default boolean testany(
      int count, @InOut Request[] requests, @Out @As(COUNT) IntRef index, @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Waitall} (§3.7.5): waits until all the requests are complete. */
  @C(value = "MPI_Waitall", section = "3.7.5")
  default void waitall(int count, @InOut Request[] requests, @Out Status[] statuses) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Testall} (§3.7.5): completes all the requests, or none. */
  @C(value = "MPI_Testall", section = "3.7.5", resultAt = 2)
  default boolean testall(int count, @InOut Request[] requests, @Out Status[] statuses) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Waitsome} (§3.7.5): waits for at least one request, and completes those that it can.
   */
  @C(value = "MPI_Waitsome", section = "3.7.5")
  default void waitsome(
      int count,
      @InOut Request[] requests,
      @Out @As(COUNT) IntRef outCount,
      @Out int[] indices,
      @Out Status[] statuses) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Testsome} (§3.7.5): completes those requests that it can. */
  @C(value = "MPI_Testsome", section = "3.7.5")
  default void testsome(
      int count,
      @InOut Request[] requests,
      @Out @As(COUNT) IntRef outCount,
      @Out int[] indices,
      @Out Status[] statuses) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Request_get_status} (§3.7.6): tells whether a request is complete, and leaves it as
   * it is.
   */
  @C(value = "MPI_Request_get_status", section = "3.7.6", since = "2.0", resultAt = 1)
  default boolean requestGetStatus(Request request, @Out Status status) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Request_get_status_any} (§3.7.6): looks for one complete request, and leaves it as
   * it is.
   */
  @C(value = "MPI_Request_get_status_any", section = "3.7.6", since = "4.1", resultAt = 3)
  default boolean requestGetStatusAny(
      int count, Request[] requests, @Out @As(COUNT) IntRef index, @Out Status status) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Request_get_status_all} (§3.7.6): tells whether all the requests are complete, and
   * leaves them as they are.
   */
  @C(value = "MPI_Request_get_status_all", section = "3.7.6", since = "4.1", resultAt = 2)
  default boolean requestGetStatusAll(int count, Request[] requests, @Out Status[] statuses) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Request_get_status_some} (§3.7.6): lists the complete requests, and leaves them as
   * they are.
   */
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
