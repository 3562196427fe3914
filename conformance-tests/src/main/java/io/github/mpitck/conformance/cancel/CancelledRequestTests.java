package io.github.mpitck.conformance.cancel;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.conformance.cancel.CancelRules.ACCEPTS_ACTIVE_REQUEST;
import static io.github.mpitck.conformance.cancel.CancelRules.FLAG_FALSE_WITHOUT_CANCEL;
import static io.github.mpitck.conformance.cancel.CancelRules.IS_LOCAL;
import static io.github.mpitck.conformance.cancel.CancelRules.MARKED_TWICE;
import static io.github.mpitck.conformance.cancel.CancelRules.OTHER_OPERATIONS_UNAFFECTED;
import static io.github.mpitck.conformance.cancel.CancelRules.PERSISTENT_REQUEST_SURVIVES;
import static io.github.mpitck.conformance.cancel.CancelRules.REQUEST_AWAITS_COMPLETION;
import static io.github.mpitck.conformance.cancel.CancelRules.REQUEST_MAY_BE_FREED;
import static io.github.mpitck.conformance.cancel.CancelRules.UNMATCHED_RECV_CANCELS;
import static io.github.mpitck.harness.test.Expect.cancelled;
import static io.github.mpitck.harness.test.Expect.handle;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.notCancelled;
import static io.github.mpitck.harness.test.Expect.yes;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.NotApplicable;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.harness.variant.Arrival;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.ReceiveCall;
import io.github.mpitck.harness.variant.Wildcards;
import java.util.List;
import java.util.stream.IntStream;

/** What becomes of the request and the status of an operation that is marked. */
final class CancelledRequestTests {
  private static final int TAG = 7;

  /** Which end of a communication. */
  enum End {
    SEND,
    RECEIVE
  }

  @MpiTest(rules = REQUEST_AWAITS_COMPLETION)
  void handleLastsUntilCompletion(Rank me, Completion call, boolean ignoringStatus) {
    var receive =
        me.receive(SMALL, ANY_SOURCE, TAG).into(ignoringStatus ? Status.IGNORE : me.status());
    var before = new Request();
    before.assign(receive.start().request());
    me.check(REQUEST_AWAITS_COMPLETION, () -> receive.cancel().request(), handle(before));
    me.check(
        REQUEST_AWAITS_COMPLETION, () -> receive.complete(call).request(), handle(Request.NULL));
  }

  /** Rank 0 supplies the counterpart if the cancel waits for it, or once it has returned. */
  @MpiTest(rules = {IS_LOCAL, ACCEPTS_ACTIVE_REQUEST})
  void cancelReturnsWithNoCounterpart(Rank me, End end, @Ints({SMALL, MEDIUM}) int bytes) {
    boolean sends = me.is(1) == (end == End.SEND);
    Transfer<?> own =
        sends
            ? me.send(1, bytes, 1 - me.rank(), TAG).as(Mode.SYNCHRONOUS)
            : me.receive(bytes, 1 - me.rank(), TAG);
    if (me.is(1)) {
      me.check(ACCEPTS_ACTIVE_REQUEST, own.start()::cancel);
      me.sync();
    } else if (me.check(
        IS_LOCAL,
        () -> me.syncOrRescue(own::start),
        yes("MPI_Cancel returns", "it waited for the other rank"))) {
      own.start();
    }
    // The counterpart is still pending if the cancel won.
    if (me.share(1, me.is(1) && own.await().wasCancelled()) && me.is(1)) {
      own.run();
    }
    own.await();
  }

  @MpiTest(rules = ACCEPTS_ACTIVE_REQUEST)
  void peerIsProcNull(Rank me, End end, @Except("BLOCKING") Form form) {
    Transfer<?> transfer =
        end == End.SEND
            ? me.send(1, SMALL, PROC_NULL, TAG).as(Mode.STANDARD, form)
            : me.receive(SMALL, PROC_NULL, TAG).as(form);
    if (me.is(0)) {
      transfer.start();
      me.check(ACCEPTS_ACTIVE_REQUEST, transfer::cancel);
      me.check(ACCEPTS_ACTIVE_REQUEST, transfer::await);
    }
  }

  /** The cancel may take effect late or never, so the freed receive may still get message 1. */
  @MpiTest(rules = REQUEST_MAY_BE_FREED)
  void cancelledReceiveIsFreed(
      Rank me, @Except("BLOCKING") Form form, @Only({"NONE", "BOTH"}) Wildcards wildcards) {
    var freed = me.receive(SMALL, wildcards.source(1), wildcards.tag(TAG)).as(form);
    if (me.is(0)) {
      freed.start().cancel();
      me.check(REQUEST_MAY_BE_FREED, freed::free);
      me.check(REQUEST_MAY_BE_FREED, freed::request, handle(Request.NULL));
    }
    me.sync();
    if (me.is(1)) {
      me.send(1, SMALL, 0, TAG).as(Mode.SYNCHRONOUS).run();
      me.send(2, SMALL, 0, TAG).run();
      return;
    }
    var next = me.receive(SMALL, 1, TAG);
    me.check(REQUEST_MAY_BE_FREED, next::run);
    if (message(1, SMALL).isMetBy(next)) {
      me.check(REQUEST_MAY_BE_FREED, next::run, message(2, SMALL));
    } else {
      me.check(REQUEST_MAY_BE_FREED, () -> next, message(2, SMALL));
      me.check(
          REQUEST_MAY_BE_FREED,
          () -> me.eventually(() -> message(1, SMALL).isMetBy(freed)),
          yes("message 1 goes to the freed receive or to the next", "it went to neither"));
    }
  }

  /** Libraries recycle request objects, and programs reuse status variables. */
  @MpiTest(rules = FLAG_FALSE_WITHOUT_CANCEL)
  void receiveAfterACancelledOne(
      Rank me, ReceiveCall call, Arrival order, @Ints({0, SMALL, MEDIUM}) int bytes) {
    me.meet(
        order,
        me.send(1, bytes, 0, TAG),
        () -> {
          Status used = me.receive(bytes, 1, TAG + 1).start().cancel().await().status();
          me.check(
              FLAG_FALSE_WITHOUT_CANCEL,
              me.receive(bytes, 1, TAG).as(call).into(used)::run,
              notCancelled());
        });
  }

  @MpiTest(rules = {FLAG_FALSE_WITHOUT_CANCEL, UNMATCHED_RECV_CANCELS})
  void everyCompletionCallClearsTheFlag(
      Rank me, Completion call, @Except("BLOCKING") Form form, @Except("READY") Mode mode) {
    Receive marked = me.receive(SMALL, ANY_SOURCE, TAG + 1).start();
    me.check(UNMATCHED_RECV_CANCELS, () -> marked.cancel().await(), cancelled());
    Status used = marked.status();
    Transfer<?> transfer =
        me.is(0) ? me.receive(SMALL, 1, TAG).as(form) : me.send(1, SMALL, 0, TAG).as(mode, form);
    me.check(
        FLAG_FALSE_WITHOUT_CANCEL,
        () -> transfer.into(used).start().complete(call),
        notCancelled());
  }

  @MpiTest(rules = {OTHER_OPERATIONS_UNAFFECTED, UNMATCHED_RECV_CANCELS})
  void eachStatusOfAWaitallHasItsOwnFlag(Rank me, Mpi mpi, @Ints({0, 1, 2}) int victim) {
    if (me.is(1)) {
      IntStream.range(0, 3)
          .filter(tag -> tag != victim)
          .forEach(tag -> me.send(1, SMALL, 0, tag).run());
      return;
    }
    List<Receive> receives =
        IntStream.range(0, 3).mapToObj(tag -> me.receive(SMALL, 1, tag).start()).toList();
    receives.get(victim).cancel();
    me.check(
        UNMATCHED_RECV_CANCELS,
        () ->
            mpi.waitall(
                3,
                receives.stream().map(Receive::request).toArray(Request[]::new),
                receives.stream().map(Receive::status).toArray(Status[]::new)));
    me.check(UNMATCHED_RECV_CANCELS, () -> receives.get(victim), cancelled());
    for (int other : new int[] {(victim + 1) % 3, (victim + 2) % 3}) {
      me.check(OTHER_OPERATIONS_UNAFFECTED, () -> receives.get(other), notCancelled());
      me.check(OTHER_OPERATIONS_UNAFFECTED, () -> receives.get(other), message(1, SMALL));
    }
  }

  @MpiTest(rules = {PERSISTENT_REQUEST_SURVIVES, UNMATCHED_RECV_CANCELS, FLAG_FALSE_WITHOUT_CANCEL})
  void persistentReceiveStartsAgain(
      Rank me,
      Completion call,
      @Only({"NONE", "BOTH"}) Wildcards wildcards,
      @Ints({SMALL, MEDIUM}) int bytes) {
    var receive = me.receive(bytes, wildcards.source(1), wildcards.tag(TAG)).as(Form.PERSISTENT);
    for (int id = 1; id <= 2; id++) {
      if (me.is(0)) {
        me.check(
            UNMATCHED_RECV_CANCELS, () -> receive.start().cancel().complete(call), cancelled());
        expectKept(me, receive);
      }
      me.sync();
      if (me.is(0)) {
        me.check(
            PERSISTENT_REQUEST_SURVIVES, () -> receive.start().complete(call), message(id, bytes));
        me.check(FLAG_FALSE_WITHOUT_CANCEL, () -> receive, notCancelled());
      } else {
        me.send(id, bytes, 0, TAG).run();
      }
    }
  }

  /** The receive is posted, so the first send ends one way or the other on every library. */
  @MpiTest(rules = {PERSISTENT_REQUEST_SURVIVES, FLAG_FALSE_WITHOUT_CANCEL, ACCEPTS_ACTIVE_REQUEST})
  void persistentSendStartsAgain(Rank me, Mode mode, @Ints({SMALL, MEDIUM}) int bytes) {
    var send = me.send(1, bytes, 0, TAG).as(mode, Form.PERSISTENT);
    var receive = me.receive(bytes, 1, TAG);
    Transfer<?> own = me.is(0) ? receive : send;
    // A library that cannot restart this send even without a cancel breaks another rule.
    for (int round = 0; round < 2; round++) {
      own.startInTurn().await();
    }
    if (!me.share(0, me.is(0) && message(1, bytes).isMetBy(receive))) {
      throw new NotApplicable("the request does not restart even when it is not cancelled");
    }
    own.startInTurn();
    if (me.is(1)) {
      me.check(ACCEPTS_ACTIVE_REQUEST, send::cancel);
    }
    boolean gone = me.share(1, me.is(1) && send.await().wasCancelled());
    if (me.is(0) && !gone) {
      receive.await().start();
    }
    me.sync();
    if (me.is(0)) {
      me.check(PERSISTENT_REQUEST_SURVIVES, receive::await, message(2, bytes));
    } else {
      expectKept(me, send);
      me.check(PERSISTENT_REQUEST_SURVIVES, send.carrying(2)::run);
      me.check(FLAG_FALSE_WITHOUT_CANCEL, () -> send, notCancelled());
    }
  }

  @MpiTest(rules = MARKED_TWICE, erroneous = true)
  void receiveIsMarkedTwice(Rank me) {
    if (me.is(0)) {
      var receive = me.receive(SMALL, ANY_SOURCE, ANY_TAG).start().cancel();
      me.observe(
          MARKED_TWICE,
          () -> receive.cancel().await().wasCancelled() ? "cancelled" : "not cancelled");
    }
  }

  private static void expectKept(Rank me, Transfer<?> persistent) {
    me.check(
        PERSISTENT_REQUEST_SURVIVES,
        () -> persistent.request().isNull(),
        no("the handle is kept", "MPI_REQUEST_NULL"));
  }
}
