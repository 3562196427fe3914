package io.github.mpitck.conformance.persistent;

import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.api.Mpi.UNDEFINED;
import static io.github.mpitck.conformance.persistent.PersistentRules.CANCEL_INACTIVE;
import static io.github.mpitck.conformance.persistent.PersistentRules.COMPLETION_KEEPS_REQUEST;
import static io.github.mpitck.conformance.persistent.PersistentRules.CREATED_INACTIVE;
import static io.github.mpitck.conformance.persistent.PersistentRules.FREED_SEND_IS_DELIVERED;
import static io.github.mpitck.conformance.persistent.PersistentRules.FREE_INACTIVE;
import static io.github.mpitck.conformance.persistent.PersistentRules.INACTIVE_RECEIVE_TAKES_NOTHING;
import static io.github.mpitck.conformance.persistent.PersistentRules.INIT_SENDS_NOTHING;
import static io.github.mpitck.conformance.persistent.PersistentRules.PROC_NULL_RESTARTS;
import static io.github.mpitck.conformance.persistent.PersistentRules.START_KEEPS_HANDLE;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.handle;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.untouched;
import static io.github.mpitck.harness.test.Expect.yes;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.harness.variant.Arrival;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Wildcards;

/** A persistent request is created, started, completed and freed. Rank 1 sends to rank 0. */
final class LifeCycleTests {
  private static final int TAG = 7;

  @MpiTest(rules = INIT_SENDS_NOTHING)
  void createdSendIsNeverStarted(
      Rank me, @Except("READY") Mode mode, @Ints({SMALL, MEDIUM}) int bytes) {
    if (me.is(0)) {
      me.check(INIT_SENDS_NOTHING, me.receive(bytes, 1, ANY_TAG)::run, message(2, bytes));
    } else {
      me.send(1, bytes, 0, TAG).as(mode, Form.PERSISTENT).create();
      me.send(2, bytes, 0, TAG).run();
    }
  }

  @MpiTest(rules = INACTIVE_RECEIVE_TAKES_NOTHING)
  void inactiveReceiveIsPassedOver(
      Rank me, Wildcards wildcards, boolean usedBefore, @Ints({SMALL, MEDIUM}) int bytes) {
    var idle = me.receive(bytes, wildcards.source(1), wildcards.tag(TAG)).as(Form.PERSISTENT);
    if (me.is(0)) {
      idle.create();
    }
    if (usedBefore) {
      (me.is(0) ? idle : me.send(1, bytes, 0, TAG)).run();
    }
    me.sync();
    if (me.is(0)) {
      me.check(INACTIVE_RECEIVE_TAKES_NOTHING, me.receive(bytes, 1, TAG)::run, message(2, bytes));
      me.check(
          INACTIVE_RECEIVE_TAKES_NOTHING, () -> idle, usedBefore ? message(1, bytes) : untouched());
    } else {
      me.send(2, bytes, 0, TAG).run();
    }
  }

  @MpiTest(rules = {CREATED_INACTIVE, FREE_INACTIVE})
  void newRequestIsInactive(Rank me, Mpi mpi, Mode mode, Completion call) {
    Transfer<?> own = end(me, mode, SMALL).create();
    me.check(
        CREATED_INACTIVE,
        () -> call.call(mpi, own.request(), me.status()),
        yes("nothing is pending", "it is pending"));
    expectKept(me, CREATED_INACTIVE, own);
    expectFreed(me, FREE_INACTIVE, own);
  }

  @MpiTest(rules = {COMPLETION_KEEPS_REQUEST, FREE_INACTIVE})
  void completedRequestIsInactive(
      Rank me, Mpi mpi, Mode mode, Completion call, @Ints({SMALL, MEDIUM}) int bytes) {
    Transfer<?> own = end(me, mode, bytes).startInTurn().complete(call);
    if (expectKept(me, COMPLETION_KEEPS_REQUEST, own)) {
      var index = new IntRef();
      mpi.testany(1, new Request[] {own.request()}, index, me.status());
      me.check(
          COMPLETION_KEEPS_REQUEST,
          () -> index.get() == UNDEFINED,
          yes("it is inactive", "MPI_Testany completes it again"));
      expectFreed(me, FREE_INACTIVE, own);
    }
  }

  /** The reply tells the sender that its buffer is free. */
  @MpiTest(rules = FREED_SEND_IS_DELIVERED)
  void activeSendIsFreed(Rank me, @Except("READY") Mode mode, Arrival order, @Sizes int bytes) {
    var receive = me.receive(bytes, 1, TAG);
    if (me.is(0) && order == Arrival.RECEIVE_FIRST) {
      receive.start();
    }
    me.sync();
    if (me.is(1)) {
      expectFreed(
          me, FREED_SEND_IS_DELIVERED, me.send(1, bytes, 0, TAG).as(mode, Form.PERSISTENT).start());
    }
    me.sync();
    if (me.is(0)) {
      if (order == Arrival.MESSAGE_FIRST) {
        me.check(FREED_SEND_IS_DELIVERED, () -> me.awaitArrival(1, TAG));
      }
      me.check(FREED_SEND_IS_DELIVERED, receive::finish, message(1, bytes));
      me.send(0, 0, 1, TAG).run();
    } else {
      me.receive(0, 0, TAG).run();
    }
  }

  @MpiTest(rules = PROC_NULL_RESTARTS)
  void peerIsProcNull(Rank me, Mode mode, Completion call) {
    Transfer<?> own =
        me.is(0)
            ? me.receive(SMALL, PROC_NULL, TAG).as(Form.PERSISTENT)
            : me.send(1, SMALL, PROC_NULL, TAG).as(mode, Form.PERSISTENT);
    for (int round = 0; round < 3; round++) {
      me.check(PROC_NULL_RESTARTS, () -> own.start().complete(call));
      expectKept(me, PROC_NULL_RESTARTS, own);
    }
  }

  @MpiTest(rules = START_KEEPS_HANDLE)
  void handleIsComparedAcrossStarts(Rank me, Mode mode) {
    Transfer<?> own = end(me, mode, MEDIUM).create();
    var original = new Request();
    original.assign(own.request());
    for (int round = 0; round < 3; round++) {
      own.startInTurn();
      me.observe(
          START_KEEPS_HANDLE,
          () -> own.request().sameAs(original) ? "the same handle" : "another handle");
      own.await();
    }
  }

  @MpiTest(rules = CANCEL_INACTIVE, erroneous = true)
  void inactiveRequestIsCancelled(Rank me) {
    if (me.is(0)) {
      var receive = me.receive(SMALL, 1, TAG).as(Form.PERSISTENT).create();
      me.observe(
          CANCEL_INACTIVE, () -> errorOf(receive::cancel).orElse(ErrorClass.SUCCESS).cName());
    }
  }

  /** This rank's end of a persistent channel. */
  static Transfer<?> end(Rank me, Mode mode, int bytes) {
    return me.is(0)
        ? me.receive(bytes, 1, TAG).as(Form.PERSISTENT)
        : me.send(1, bytes, 0, TAG).as(mode, Form.PERSISTENT);
  }

  private static boolean expectKept(Rank me, String rule, Transfer<?> own) {
    return me.check(
        rule, () -> own.request().isNull(), no("the handle is kept", "MPI_REQUEST_NULL"));
  }

  private static void expectFreed(Rank me, String rule, Transfer<?> own) {
    me.check(rule, own::free);
    me.check(rule, own::request, handle(Request.NULL));
  }
}
