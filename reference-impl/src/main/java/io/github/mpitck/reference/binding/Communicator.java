package io.github.mpitck.reference.binding;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.PROC_NULL;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.matching.Envelope;
import java.util.List;

/** One rank's view of a communicator. */
final class Communicator {
  /** The value of the attribute {@code MPI_TAG_UB}. */
  static final int MAX_TAG = Integer.MAX_VALUE;

  final BufferSlot buffer = new BufferSlot();

  private final long context;
  private final List<Integer> addresses;
  private final int rank;
  private ErrorHandler handler;

  /**
   * Makes a communicator.
   *
   * @param context an even number; the odd one after it carries the library's own traffic
   * @param addresses the members' endpoints, by rank
   */
  Communicator(long context, List<Integer> addresses, int rank, ErrorHandler handler) {
    this.context = context;
    this.addresses = addresses;
    this.rank = rank;
    this.handler = handler;
  }

  int rank() {
    return rank;
  }

  int size() {
    return addresses.size();
  }

  ErrorHandler handler() {
    return handler;
  }

  void setHandler(ErrorHandler handler) {
    this.handler = handler;
  }

  int address(int member) {
    checkRank(member);
    return addresses.get(member);
  }

  /** The envelope of a message that this rank sends. */
  Envelope outgoing(int dest, int tag) {
    if (dest != PROC_NULL) {
      checkRank(dest);
    }
    checkTag(tag);
    return new Envelope(context, rank, tag);
  }

  /** The pattern of a receive or probe. */
  Envelope pattern(int source, int tag) {
    if (source != PROC_NULL && source != ANY_SOURCE) {
      checkRank(source);
    }
    if (tag != ANY_TAG) {
      checkTag(tag);
    }
    return new Envelope(context, source, tag);
  }

  /** The envelope of the library's own messages, which no user's receive can match. */
  Envelope internal(int source) {
    return new Envelope(context + 1, source, 0);
  }

  private void checkRank(int member) {
    if (member < 0 || member >= size()) {
      throw new MpiError(
          ErrorClass.ERR_RANK, "there is no rank %d among %d".formatted(member, size()));
    }
  }

  private static void checkTag(int tag) {
    if (tag < 0) {
      throw new MpiError(ErrorClass.ERR_TAG, "the tag " + tag + " is negative");
    }
  }
}
