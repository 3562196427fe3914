package io.github.mpitck.mpj;

import io.github.mpitck.api.BadOutputException;
import io.github.mpitck.api.PlainStatus;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.UnsupportedException;
import io.github.mpitck.api.declaration.IntKind;
import org.jspecify.annotations.Nullable;

/** A status, with the {@code mpi.Status} that last filled it. MPJ's have no error field. */
final class MpjStatus extends PlainStatus {
  private @Nullable Object object;

  /** Stores what a call returned, unless it returned none or the caller ignores it. */
  static boolean fill(Mpj mpj, Status status, @Nullable Object returned) {
    if (returned != null && status instanceof MpjStatus own) {
      own.object = returned;
      own.setSource(mpj.translate(IntKind.RANK, (int) mpj.field(returned, "source")));
      own.setTag(mpj.translate(IntKind.TAG, (int) mpj.field(returned, "tag")));
    }
    return returned != null;
  }

  /** The object to query. */
  static Object objectOf(Status status) {
    if (status instanceof MpjStatus own && own.object != null) {
      return own.object;
    }
    throw new BadOutputException("no call has returned a status to query");
  }

  @Override
  public int error() {
    throw noErrorField();
  }

  @Override
  public void setError(int error) {
    throw noErrorField();
  }

  private static UnsupportedException noErrorField() {
    return new UnsupportedException("the MPI_ERROR field");
  }
}
