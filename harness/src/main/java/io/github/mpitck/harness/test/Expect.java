package io.github.mpitck.harness.test;

import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.PROC_NULL;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Handle;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.harness.memory.Guarded;
import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.test.Expectation.Mismatch;
import java.util.Optional;

/** The usual expectations. */
public final class Expect {
  private Expect() {}

  /** A true value. The two texts say what true and false mean. */
  public static Expectation<Boolean> yes(String expected, String otherwise) {
    return actual -> unless(actual, expected, otherwise);
  }

  /** A false value. The two texts say what false and true mean. */
  public static Expectation<Boolean> no(String expected, String otherwise) {
    return actual -> unless(!actual, expected, otherwise);
  }

  /** A particular value of the thing that is named. */
  public static <T> Expectation<T> value(String what, T expected) {
    return actual ->
        expected.equals(actual)
            ? Optional.empty()
            : differ(what + " " + expected, what + " " + actual);
  }

  /** A handle variable that holds the given handle. */
  public static Expectation<Handle> handle(Handle expected) {
    return actual -> unless(actual.sameAs(expected), expected.toString(), actual.toString());
  }

  /** A buffer with exactly this message in it, and nothing else written in or around it. */
  public static Expectation<Transfer<?>> message(int id, int bytes) {
    return transfer -> {
      Guarded buffer = transfer.guarded();
      String expected = bytes == 0 ? "an untouched buffer" : Payload.name(id, bytes);
      if (!Payload.holds(buffer.memory(), id, bytes)) {
        return differ(expected, Payload.describe(buffer.memory()));
      }
      return buffer.breach().flatMap(breach -> differ(expected, breach));
    };
  }

  /** The message of a send, as for {@link #message}. */
  public static Expectation<Transfer<?>> messageOf(Send send) {
    return message(send.id(), send.bytes());
  }

  /** A buffer that nothing was written to. */
  public static Expectation<Transfer<?>> untouched() {
    return message(0, 0);
  }

  /** A status that {@code MPI_Test_cancelled} reports as cancelled. */
  public static Expectation<Completed> cancelled() {
    return cancelledFlag(true);
  }

  /** A status that {@code MPI_Test_cancelled} reports as not cancelled. */
  public static Expectation<Completed> notCancelled() {
    return cancelledFlag(false);
  }

  /** A status with this source and tag, and this count of {@code MPI_BYTE}. */
  public static Expectation<Completed> envelope(int source, int tag, int bytes) {
    return completed -> {
      Status status = completed.status();
      String expected = spell(source, tag, bytes);
      String seen = spell(status.source(), status.tag(), completed.count(Datatype.BYTE));
      return unless(expected.equals(seen), expected, seen);
    };
  }

  /** The status of a receive or probe from {@code MPI_PROC_NULL}. */
  public static Expectation<Completed> fromNobody() {
    return envelope(PROC_NULL, ANY_TAG, 0);
  }

  /** Makes calls that may fail, and gives the class of the error if one does. */
  public static Optional<ErrorClass> errorOf(Runnable calls) {
    try {
      calls.run();
      return Optional.empty();
    } catch (MpiException e) {
      return Optional.of(e.errorClass());
    }
  }

  private static Expectation<Completed> cancelledFlag(boolean expected) {
    String says = "MPI_Test_cancelled gives ";
    return completed ->
        unless(completed.wasCancelled() == expected, says + expected, says + !expected);
  }

  private static String spell(int source, int tag, int bytes) {
    return "source "
        + IntKind.RANK.spell(source)
        + ", tag "
        + IntKind.TAG.spell(tag)
        + ", count "
        + IntKind.COUNT.spell(bytes);
  }

  private static Optional<Mismatch> unless(boolean met, String expected, String seen) {
    return met ? Optional.empty() : differ(expected, seen);
  }

  private static Optional<Mismatch> differ(String expected, String seen) {
    return Optional.of(new Mismatch(expected, seen));
  }
}
