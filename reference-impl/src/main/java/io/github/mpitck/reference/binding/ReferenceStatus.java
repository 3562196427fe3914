package io.github.mpitck.reference.binding;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.PlainStatus;
import io.github.mpitck.api.Status;
import io.github.mpitck.reference.datatype.Type;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.policy.Personality;
import io.github.mpitck.reference.request.MetaInstance;
import io.github.mpitck.reference.request.Outcome;
import org.jspecify.annotations.Nullable;

/** The reference's {@code MPI_Status}. */
final class ReferenceStatus extends PlainStatus {
  /** Lets a meta request keep the status that its callback has filled. */
  static final MetaInstance.StatusStore STORE =
      new MetaInstance.StatusStore() {
        @Override
        public Status empty() {
          var status = new ReferenceStatus();
          fill(status, Outcome.EMPTY);
          return status;
        }

        @Override
        public void copy(Status from, Status to) {
          of(to).assign(of(from));
        }
      };

  private long bytes = JUNK;
  boolean cancelled = true;

  /**
   * Where the personality keeps a count that the user sets as it is: the elements and their type.
   */
  private long elements;

  private @Nullable Type elementsOf;

  /** The status that a caller passed for reading. */
  static ReferenceStatus of(Status status) {
    if (status instanceof ReferenceStatus own) {
      return own;
    }
    throw new MpiError(ErrorClass.ERR_ARG, "this call needs a status from newStatus()");
  }

  /** Describes an outcome in a status, unless it is ignored. The error field stays (§3.2.5). */
  static void fill(Status status, Outcome outcome) {
    if (!Status.IGNORE.equals(status)) {
      ReferenceStatus own = of(status);
      own.setSource(outcome.source());
      own.setTag(outcome.tag());
      own.bytes = outcome.bytes();
      own.elementsOf = null;
      own.cancelled = outcome.cancelled();
    }
  }

  /** Fills the status of a call that completes one operation, and raises the operation's error. */
  static void report(Status status, Outcome outcome) {
    fill(status, outcome);
    if (outcome.error() != null) {
      throw outcome.error();
    }
  }

  /** The size of the data, for a query with this type. */
  long bytes(Type type) {
    if (elementsOf == null) {
      return bytes;
    }
    if (!type.accepts(elementsOf, Math.max(type.size(), elementsOf.size()))) {
      throw new MpiError(ErrorClass.ERR_TYPE, "the count was set with another type signature");
    }
    return type.bytesOf(elements);
  }

  void setElements(Type type, long count, Personality.CountStorage storage) {
    bytes = type.bytesOf(count);
    elements = count;
    elementsOf = storage == Personality.CountStorage.ELEMENTS ? type : null;
  }

  private void assign(ReferenceStatus other) {
    setSource(other.source());
    setTag(other.tag());
    bytes = other.bytes;
    cancelled = other.cancelled;
    elements = other.elements;
    elementsOf = other.elementsOf;
  }
}
