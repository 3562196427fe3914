package io.github.mpitck.conformance.status;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.api.Datatype.INT;
import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.conformance.status.StatusRules.COMPLETION_LEAVES_ERROR_FIELD;
import static io.github.mpitck.conformance.status.StatusRules.EMPTY_STATUS;
import static io.github.mpitck.conformance.status.StatusRules.EMPTY_STATUS_ERROR_FIELD;
import static io.github.mpitck.conformance.status.StatusRules.PROC_NULL_STATUS;
import static io.github.mpitck.conformance.status.StatusRules.RECEIVE_LEAVES_ERROR_FIELD;
import static io.github.mpitck.conformance.status.Width.number;
import static io.github.mpitck.harness.test.Expect.envelope;
import static io.github.mpitck.harness.test.Expect.fromNobody;
import static io.github.mpitck.harness.test.Expect.notCancelled;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Filled;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Arrival;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Probe;
import io.github.mpitck.harness.variant.ReceiveCall;
import io.github.mpitck.harness.variant.Wildcards;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** The error field, and the statuses that describe no message. */
final class FieldTests {
  private static final int TAG = 7;

  @MpiTest(rules = RECEIVE_LEAVES_ERROR_FIELD)
  void receiveLeavesTheErrorField(
      Rank me,
      @Only({"RECV", "SENDRECV", "MRECV"}) ReceiveCall call,
      Arrival order,
      @Ints({SMALL, MEDIUM}) int bytes) {
    me.meet(
        order,
        me.send(1, bytes, 0, TAG),
        () -> expectErrorFieldKept(me, me.receive(bytes, 1, TAG).as(call).run().status()));
    expectErrorFieldKept(me, me.receive(bytes, PROC_NULL, TAG).as(call).run().status());
  }

  @MpiTest(rules = RECEIVE_LEAVES_ERROR_FIELD)
  void probeLeavesTheErrorField(Rank me, Probe call, Arrival order) {
    IntConsumer probeAndReceive =
        source -> {
          var found = me.probe(call, source, TAG);
          expectErrorFieldKept(me, found.status());
          me.receive(SMALL, source, TAG).after(call, found).run();
        };
    me.meet(order, me.send(1, SMALL, 0, TAG), () -> probeAndReceive.accept(1));
    probeAndReceive.accept(PROC_NULL);
  }

  @MpiTest(rules = COMPLETION_LEAVES_ERROR_FIELD)
  void completionMayWriteTheErrorField(Rank me, Completion call) {
    if (me.is(0)) {
      Status status = me.receive(SMALL, 1, TAG).start().complete(call).status();
      me.observe(COMPLETION_LEAVES_ERROR_FIELD, () -> errorField(status));
    } else {
      me.send(1, SMALL, 0, TAG).run();
    }
  }

  /** Requests that are not active. */
  enum Idle {
    NULL,
    NEW_SEND,
    NEW_RECEIVE,
    COMPLETED_RECEIVE,
    CANCELLED_RECEIVE;

    Request make(Rank me) {
      var receive = me.receive(SMALL, me.rank(), TAG).as(Form.PERSISTENT);
      return switch (this) {
        case NULL -> {
          var variable = new Request();
          variable.assign(Request.NULL);
          yield variable;
        }
        case NEW_SEND ->
            me.send(1, SMALL, me.rank(), TAG).as(Mode.STANDARD, Form.PERSISTENT).create().request();
        case NEW_RECEIVE -> receive.create().request();
        case COMPLETED_RECEIVE -> {
          receive.start();
          me.send(1, SMALL, me.rank(), TAG).run();
          yield receive.await().request();
        }
        case CANCELLED_RECEIVE -> receive.start().cancel().await().request();
      };
    }
  }

  /** The some-calls return no status for such a request. */
  @MpiTest(rules = {EMPTY_STATUS, EMPTY_STATUS_ERROR_FIELD})
  void completionGivesTheEmptyStatus(
      Rank me, Mpi mpi, @Except({"WAITSOME", "TESTSOME"}) Completion call, Idle idle) {
    Request request = idle.make(me);
    expectEmpty(me, status -> call.call(mpi, request, status));
  }

  @MpiTest(rules = {EMPTY_STATUS, EMPTY_STATUS_ERROR_FIELD})
  void getStatusGivesTheEmptyStatus(Rank me, Mpi mpi, Idle idle) {
    Request request = idle.make(me);
    expectEmpty(me, status -> mpi.requestGetStatus(request, status));
  }

  @MpiTest(rules = {EMPTY_STATUS, EMPTY_STATUS_ERROR_FIELD})
  void idleRequestBesideAnActiveOne(Rank me, Mpi mpi, boolean waits, Idle idle) {
    Request request = idle.make(me);
    var active = me.receive(SMALL, me.rank(), TAG + 1).start();
    me.send(1, SMALL, me.rank(), TAG + 1).run();
    Request[] requests = {active.request(), request};
    expectEmpty(
        me,
        status -> {
          Status[] statuses = {active.status(), status};
          if (waits) {
            mpi.waitall(2, requests, statuses);
          } else {
            me.poll(() -> mpi.testall(2, requests, statuses));
          }
        });
  }

  @MpiTest(rules = PROC_NULL_STATUS)
  void receiveFromProcNull(Rank me, ReceiveCall call, @Only({"NONE", "TAG"}) Wildcards wildcards) {
    me.check(
        PROC_NULL_STATUS,
        me.receive(SMALL, PROC_NULL, wildcards.tag(TAG)).as(call)::run,
        fromNobody());
  }

  @MpiTest(rules = PROC_NULL_STATUS)
  void receiveFromProcNullThroughEveryCall(
      Rank me, Mpi mpi, @Except("BLOCKING") Form form, Completion call) {
    var receive = me.receive(SMALL, PROC_NULL, TAG).as(form);
    if (me.check(PROC_NULL_STATUS, () -> receive.start().complete(call), fromNobody())) {
      me.check(
          PROC_NULL_STATUS,
          () -> Width.INT.elements(mpi, receive.status(), BYTE),
          number("elements", 0));
    }
  }

  private static void expectEmpty(Rank me, Consumer<Status> call) {
    Mpi mpi = me.mpi();
    var filled = new Filled(mpi, me.status());
    mpi.statusSetCancelled(filled.status(), true);
    me.check(EMPTY_STATUS, () -> call.accept(filled.status()));
    me.check(EMPTY_STATUS, () -> filled, envelope(ANY_SOURCE, ANY_TAG, 0));
    me.check(
        EMPTY_STATUS, () -> Width.INT.elements(mpi, filled.status(), INT), number("elements", 0));
    me.check(EMPTY_STATUS, () -> filled, notCancelled());
    me.observe(EMPTY_STATUS_ERROR_FIELD, () -> errorField(filled.status()));
  }

  private static void expectErrorFieldKept(Rank me, Status status) {
    me.check(
        RECEIVE_LEAVES_ERROR_FIELD, () -> errorField(status), value("MPI_ERROR is", "left alone"));
  }

  static String errorField(Status status) {
    return switch (status.error()) {
      case Status.JUNK -> "left alone";
      case 0 -> "set to MPI_SUCCESS";
      default -> "set to something else";
    };
  }
}
