package io.github.mpitck.conformance.litmus.run;

import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.PROC_NULL;

import io.github.mpitck.api.BadOutputException;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.model.litmus.program.Content;
import io.github.mpitck.model.litmus.program.Twist;
import io.github.mpitck.model.litmus.program.Values;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.IntPredicate;

/** Works out from a status and a buffer which of the program's messages a call has got. */
final class Evidence {
  private final Dialect dialect;
  private final List<Content> messages;

  Evidence(Dialect dialect) {
    this.dialect = dialect;
    messages = dialect.program.messages();
  }

  /** The number in the payload of a message. */
  static int payload(int message) {
    return message + 1;
  }

  /** A failure that no outcome can express. */
  BadOutputException fault(int line, String what) {
    return new BadOutputException(
        "rank %d, %s: %s".formatted(dialect.rank, line > 0 ? "line " + line : "cleaning up", what));
  }

  /** The rank has come to a call that would be erroneous, which no execution of the model does. */
  BadOutputException strayed(int line) {
    return fault(line, "no execution that the standard allows comes here with these values");
  }

  /** Whether a buffer alone shows which message it holds. */
  boolean buffersSuffice() {
    return messages.stream().allMatch(message -> message.size() != 0);
  }

  /** What a probe has found, as {@link Values#of} gives it. */
  int probed(int line, Status status) {
    requireNotCancelled(line, status);
    int message = identify(line, status, _ -> true);
    if (message == Values.NOTHING) {
      throw fault(line, "no message that was sent has " + envelope(status));
    }
    return message == Values.FROM_NOBODY ? message : dialect.program.lookalike(message);
  }

  /** What a receive has got, likewise. */
  int received(int line, Status status, MemorySegment buffer) {
    int message = identify(line, status, m -> Payload.holds(buffer, payload(m), dialect.size(m)));
    if (message == Values.FROM_NOBODY) {
      requireUntouched(line, buffer);
    } else if (message == Values.NOTHING) {
      throw fault(
          line,
          "the receive got "
              + Payload.describe(buffer)
              + (isIgnored(status) ? "" : " with " + envelope(status))
              + ", which is none of the messages that were sent");
    }
    return message;
  }

  private int identify(int line, Status status, IntPredicate fits) {
    int bytes = isIgnored(status) ? 0 : dialect.bytesIn(status);
    if (!isIgnored(status) && status.source() == PROC_NULL) {
      if (status.tag() != ANY_TAG || bytes != 0) {
        throw fault(line, "the status has " + envelope(status));
      }
      return Values.FROM_NOBODY;
    }
    for (int i = 0; i < messages.size(); i++) {
      boolean described =
          isIgnored(status)
              || (status.source() == messages.get(i).source()
                  && status.tag() == dialect.tag(messages.get(i).tag())
                  && bytes == dialect.size(i));
      if (described && fits.test(i)) {
        return i;
      }
    }
    return Values.NOTHING;
  }

  void requireUntouched(int line, MemorySegment buffer) {
    if (Payload.firstWritten(buffer) >= 0) {
      throw fault(line, "a receive that got nothing has " + Payload.describe(buffer));
    }
  }

  void requireNotCancelled(int line, Status status) {
    if (dialect.has(Twist.STALE_STATUSES)
        && !isIgnored(status)
        && dialect.mpi.testCancelled(status)) {
      throw fault(line, "MPI_Test_cancelled gives true, though nothing was marked");
    }
  }

  static boolean isIgnored(Status status) {
    return Status.IGNORE.equals(status);
  }

  private String envelope(Status status) {
    return "source %s, tag %s, %d bytes"
        .formatted(
            IntKind.RANK.spell(status.source()),
            IntKind.TAG.spell(status.tag()),
            dialect.bytesIn(status));
  }
}
