package io.github.mpitck.conformance.status;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.conformance.status.StatusRules.COLLECTIVE_NOT_CANCELLED;
import static io.github.mpitck.conformance.status.StatusRules.COMPLETION_LEAVES_ERROR_FIELD;
import static io.github.mpitck.conformance.status.StatusRules.FAILURE_LEAVES_ERROR_FIELD;
import static io.github.mpitck.conformance.status.StatusRules.KIND_SHOWS_IN_STATUS;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.OutOfScope;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Since;
import java.lang.foreign.MemorySegment;

/** What each kind of request leaves in the fields of a status that the text does not define. */
final class RequestKindTests {
  private static final int TAG = 7;

  enum Kind {
    SEND,
    RECEIVE,
    PERSISTENT_SEND,
    PERSISTENT_RECEIVE,
    @Since("2.0")
    GENERALIZED,
    @Since("3.0")
    BARRIER;

    /** On rank 0, an active request that will complete. Rank 1 does its part of the operation. */
    Request start(Rank me, int bytes) {
      Mpi mpi = me.mpi();
      if (this == BARRIER) {
        Request barrier = OutOfScope.call(() -> mpi.ibarrier(me.comm()));
        if (me.is(1)) {
          mpi.await(barrier, me.status());
        }
        return barrier;
      } else if (this == GENERALIZED) {
        return me.is(0) ? declared(mpi) : new Request();
      }
      boolean persistent = me.is(0) && (this == PERSISTENT_SEND || this == PERSISTENT_RECEIVE);
      Form form = persistent ? Form.PERSISTENT : Form.NONBLOCKING;
      Transfer<?> own =
          me.is(0) == (this == SEND || this == PERSISTENT_SEND)
              ? me.send(1, bytes, 1 - me.rank(), TAG).as(Mode.STANDARD, form)
              : me.receive(bytes, 1 - me.rank(), TAG).as(form);
      return (me.is(0) ? own.start() : own.run()).request();
    }

    /** Its query_fn writes no public field. */
    private static Request declared(Mpi mpi) {
      int success = mpi.codeOf(ErrorClass.SUCCESS);
      Request request =
          mpi.grequestStart(
              (_, status) -> {
                mpi.statusSetElements(status, Datatype.BYTE, 0);
                mpi.statusSetCancelled(status, false);
                return success;
              },
              _ -> success,
              (_, _) -> success,
              MemorySegment.NULL);
      mpi.grequestComplete(request);
      return request;
    }
  }

  /** A request that was cancelled earlier may leave its flag in storage that is used again. */
  @MpiTest(rules = COLLECTIVE_NOT_CANCELLED)
  void cancelledFlagAfterABarrier(
      Rank me, Mpi mpi, @Only({"WAIT", "TEST", "WAITALL"}) Completion call, boolean afterACancel) {
    if (afterACancel) {
      me.receive(SMALL, me.rank(), TAG).start().cancel().await();
    }
    Request barrier = Kind.BARRIER.start(me, 0);
    if (me.is(0)) {
      Status status = me.status();
      mpi.statusSetCancelled(status, true);
      me.poll(() -> call.call(mpi, barrier, status));
      me.observe(COLLECTIVE_NOT_CANCELLED, () -> mpi.testCancelled(status) ? "true" : "false");
    }
  }

  @MpiTest(rules = COMPLETION_LEAVES_ERROR_FIELD)
  void errorFieldOfEachKind(Rank me, Mpi mpi, Completion call, @Except("RECEIVE") Kind kind) {
    Request request = kind.start(me, SMALL);
    if (me.is(0)) {
      Status status = me.status();
      me.poll(() -> call.call(mpi, request, status));
      me.observe(COMPLETION_LEAVES_ERROR_FIELD, () -> FieldTests.errorField(status));
    }
  }

  @MpiTest(rules = FAILURE_LEAVES_ERROR_FIELD, erroneous = true)
  void errorFieldAfterAFailure(
      Rank me, @Only({"WAIT", "TEST", "WAITANY", "TESTANY"}) Completion call) {
    if (me.is(0)) {
      // The memory is larger than the library is told, so one that overruns harms nothing.
      var receive = me.receive(2 * SMALL, 1, TAG).typed(SMALL, Datatype.BYTE).start();
      me.observe(
          FAILURE_LEAVES_ERROR_FIELD,
          () ->
              errorOf(() -> receive.complete(call)).isPresent()
                  ? FieldTests.errorField(receive.status())
                  : "the failure is not reported");
    } else {
      me.send(1, 2 * SMALL, 0, TAG).run();
    }
  }

  @MpiTest(rules = KIND_SHOWS_IN_STATUS)
  void eachKindIsInspected(Rank me, Mpi mpi, Kind kind, @Ints({SMALL, MEDIUM}) int bytes) {
    Request request = kind.start(me, bytes);
    // Before MPI 4.1 an inspection need not make progress, but a sync does.
    me.sync();
    if (me.is(0)) {
      Status status = me.status();
      me.observe(
          KIND_SHOWS_IN_STATUS,
          () -> {
            me.poll(() -> mpi.requestGetStatus(request, status));
            mpi.await(request, me.status());
            return envelope(status)
                + (request.isNull() ? ", then a null handle" : ", then a live handle");
          });
    }
  }

  private static String envelope(Status status) {
    if (status.source() == Status.JUNK && status.tag() == Status.JUNK) {
      return "no source or tag";
    } else if (status.source() == ANY_SOURCE && status.tag() == ANY_TAG) {
      return "the empty status";
    }
    return status.source() == 1 && status.tag() == TAG ? "the peer and tag" : "other values";
  }
}
