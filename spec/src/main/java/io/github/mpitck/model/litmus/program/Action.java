package io.github.mpitck.model.litmus.program;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a statement does. */
public sealed interface Action {
  /** The sends and receives that it describes. */
  default List<Transfer> transfers() {
    return this instanceof Transfer transfer ? List.of(transfer) : List.of();
  }

  /** The modes of section 3.4. */
  enum Mode {
    STANDARD,
    BUFFERED,
    SYNCHRONOUS,
    READY
  }

  /** A send or a receive. */
  sealed interface Transfer extends Action {
    /** Its request, or null if it blocks. */
    @Nullable Name request();

    /** Whether it only makes a request, which {@code start} then starts. */
    default boolean isPersistent() {
      Name request = request();
      return request != null && request.kind() == Name.Kind.PERSISTENT;
    }
  }

  /** A send of the message with an index in {@link Program#messages}. */
  record Send(@Nullable Name request, Mode mode, int message, Term dest) implements Transfer {}

  /** A receive, which has room for any message. */
  record Receive(@Nullable Name request, Name variable, Term source, Term tag)
      implements Transfer {}

  /** A receive of the message that a matching probe took. */
  record MatchedReceive(@Nullable Name request, Name variable, Name handle) implements Transfer {}

  /** {@code MPI_Sendrecv}. */
  record SendReceive(Send send, Receive receive) implements Action {
    @Override
    public List<Transfer> transfers() {
      return List.of(send, receive);
    }
  }

  /** One of the four probes. */
  record Probe(@Nullable Name result, boolean blocks, Term source, Term tag) implements Action {
    /** Whether it takes the message that it finds. */
    public boolean claims() {
      return result != null && result.kind() == Name.Kind.MESSAGE;
    }
  }

  /** A wait or a test, for all of some requests or for any one. */
  record Complete(@Nullable Name result, boolean blocks, boolean any, List<Name> requests)
      implements Action {}

  /** {@code MPI_Start}, or {@code MPI_Startall} if there are several requests. */
  record Start(List<Name> requests) implements Action {}

  /** {@code MPI_Cancel}. */
  record Cancel(Name request) implements Action {}

  /** {@code MPI_Request_free}. */
  record Free(Name request) implements Action {}

  /** {@code MPI_Barrier}. */
  record Barrier() implements Action {}

  /** Goes on if the condition holds, and otherwise jumps forward to a statement. */
  record Branch(Condition condition, int otherwise) implements Action {}
}
