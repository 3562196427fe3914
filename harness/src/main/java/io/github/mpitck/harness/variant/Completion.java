package io.github.mpitck.harness.variant;

import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;

/** The eight calls that complete a request (§3.7.3, §3.7.5). */
public enum Completion implements RequestCall {
  WAIT(Shape.ONE),
  WAITANY(Shape.ANY),
  WAITSOME(Shape.SOME),
  TEST(Shape.ONE),
  TESTANY(Shape.ANY),
  TESTALL(Shape.ALL),
  TESTSOME(Shape.SOME),
  // Last, since it is the likeliest to hang, and a sweep ends after two hangs.
  WAITALL(Shape.ALL);

  private final Shape shape;

  Completion(Shape shape) {
    this.shape = shape;
  }

  @Override
  public Shape shape() {
    return shape;
  }

  @Override
  public boolean waits() {
    return name().startsWith("WAIT");
  }

  /** Calls it once on one active request, and tells whether that completed. */
  @SuppressWarnings("ReferenceEquality")
  public boolean call(Mpi mpi, Request request, Status status) {
    Request[] requests = {request};
    Status[] statuses = status == Status.IGNORE ? Status.ALL_IGNORED : new Status[] {status};
    var number = new IntRef();
    switch (this) {
      case WAIT -> mpi.await(request, status);
      case WAITANY -> mpi.waitany(1, requests, number, status);
      case WAITALL -> mpi.waitall(1, requests, statuses);
      case WAITSOME -> mpi.waitsome(1, requests, number, new int[1], statuses);
      case TEST -> {
        return mpi.test(request, status);
      }
      case TESTANY -> {
        return mpi.testany(1, requests, number, status);
      }
      case TESTALL -> {
        return mpi.testall(1, requests, statuses);
      }
      case TESTSOME -> {
        mpi.testsome(1, requests, number, new int[1], statuses);
        return number.get() != 0;
      }
    }
    return true;
  }
}
