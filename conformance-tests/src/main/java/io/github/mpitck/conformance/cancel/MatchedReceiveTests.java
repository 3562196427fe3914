package io.github.mpitck.conformance.cancel;

import static io.github.mpitck.conformance.cancel.CancelRules.ACCEPTS_ACTIVE_REQUEST;
import static io.github.mpitck.conformance.cancel.CancelRules.COMMITTED_RECV_NOT_CANCELLED;
import static io.github.mpitck.conformance.cancel.CancelRules.IMRECV_OUTCOME;
import static io.github.mpitck.conformance.cancel.CancelRules.MATCHED_RECV_OUTCOME;
import static io.github.mpitck.conformance.cancel.CancelRules.RECV_BUFFER_UNTOUCHED;
import static io.github.mpitck.conformance.cancel.CancelRules.RECV_TEST_SUCCEEDS;
import static io.github.mpitck.conformance.cancel.CancelRules.RECV_WAIT_RETURNS;
import static io.github.mpitck.conformance.cancel.CancelRules.SEND_GOES_TO_NEXT_RECV;
import static io.github.mpitck.conformance.cancel.CancelRules.UNCANCELLED_RECV_COMPLETES;
import static io.github.mpitck.conformance.cancel.CancelRules.WAIT_NEEDS_NO_PEER_CALL;
import static io.github.mpitck.harness.test.Expect.envelope;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.notCancelled;
import static io.github.mpitck.harness.test.Expect.untouched;
import static io.github.mpitck.harness.test.Sizes.LARGE;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Peer;
import io.github.mpitck.harness.variant.ReceiveCall;
import io.github.mpitck.harness.variant.Wildcards;
import java.util.List;

/** Rank 0 cancels a receive whose message is on its way. Either may win, but never both. */
final class MatchedReceiveTests {
  private static final int TAG = 7;

  /** When the cancel comes. */
  enum Timing {
    /** The ranks are not synchronized. */
    RACING,
    /** The message was waiting when the receive was posted. */
    AFTER_PROBE,
    /** The receive was posted, and then the send was started. */
    AFTER_SEND
  }

  /**
   * The classic case. Rank 0 does Irecv, Cancel and Recv while rank 1 sends twice. Only {@code
   * MPI_Test_cancelled} tells which message the Recv gets: {@code MPI_Cancel} succeeds either way.
   */
  @MpiTest(
      rules = {
        SEND_GOES_TO_NEXT_RECV, UNCANCELLED_RECV_COMPLETES, RECV_BUFFER_UNTOUCHED,
        ACCEPTS_ACTIVE_REQUEST, RECV_WAIT_RETURNS, MATCHED_RECV_OUTCOME
      })
  void irecvCancelRecv(
      Rank me,
      Timing timing,
      @Except("READY") Mode mode,
      @Except("BLOCKING") Form form,
      @Only({"NONE", "BOTH"}) Wildcards wildcards,
      @Sizes int bytes) {
    var marked = me.receive(bytes, wildcards.source(1), wildcards.tag(TAG)).as(form);
    if (me.is(1)) {
      syncIf(me, timing == Timing.AFTER_SEND);
      var first = me.send(1, bytes, 0, TAG).as(mode).start();
      var second = me.send(2, bytes + 1, 0, TAG).as(mode).start();
      syncIf(me, timing == Timing.AFTER_SEND);
      first.await();
      second.await();
      return;
    }
    if (timing == Timing.AFTER_PROBE) {
      me.awaitArrival(1, TAG);
    }
    marked.start();
    syncIf(me, timing == Timing.AFTER_SEND);
    syncIf(me, timing == Timing.AFTER_SEND);
    me.check(ACCEPTS_ACTIVE_REQUEST, marked::cancel);
    me.check(RECV_WAIT_RETURNS, marked::await);
    me.observe(MATCHED_RECV_OUTCOME, () -> outcome(marked));
    expectEachMessageOnce(me, marked, bytes);
  }

  /**
   * The send is started from a loop of its own, so over the rounds the cancel meets every stage.
   */
  @MpiTest(rules = {SEND_GOES_TO_NEXT_RECV, UNCANCELLED_RECV_COMPLETES, RECV_BUFFER_UNTOUCHED})
  void cancelRacesWithTheSendOverAndOver(
      Rank me,
      Mpi mpi,
      @Only({"NONE", "SOURCE"}) Wildcards wildcards,
      @Ints({SMALL, MEDIUM}) int bytes) {
    for (int round = 0; round < 60; round++) {
      int polls = me.random().nextInt(12);
      if (me.is(0)) {
        var marked = me.receive(bytes, wildcards.source(1), TAG).start();
        me.send(0, 0, 1, TAG).run();
        for (int i = 0; i < polls; i++) {
          mpi.iprobe(1, TAG + 1, me.comm(), me.status());
        }
        expectEachMessageOnce(me, marked.cancel().await(), bytes);
      } else {
        me.receive(0, 0, TAG).run();
        me.send(1, bytes, 0, TAG).run();
        me.send(2, bytes + 1, 0, TAG).run();
      }
    }
  }

  @MpiTest(
      rules = {
        RECV_TEST_SUCCEEDS,
        RECV_WAIT_RETURNS,
        SEND_GOES_TO_NEXT_RECV,
        UNCANCELLED_RECV_COMPLETES,
        RECV_BUFFER_UNTOUCHED
      })
  void everyCompletionCallTellsTheOutcome(
      Rank me, Peer peer, Completion call, @Ints({SMALL, MEDIUM}) int bytes) {
    var sends = List.of(me.send(1, bytes, 0, TAG), me.send(2, bytes + 1, 0, TAG));
    if (me.is(peer.rank())) {
      sends.forEach(Send::start);
    }
    if (me.is(0)) {
      me.awaitArrival(peer.rank(), TAG);
      var marked = me.receive(bytes, peer.rank(), TAG).start().cancel();
      me.check(call.waits() ? RECV_WAIT_RETURNS : RECV_TEST_SUCCEEDS, () -> marked.complete(call));
      expectEachMessageOnce(me, marked, bytes, peer.rank());
    }
    sends.forEach(Send::await);
  }

  /** How rank 0 knows that the receive has its message for good. */
  enum Proof {
    SSEND_COMPLETED,
    /** Were the receive cancelled now, the later message would have overtaken its own. */
    LATER_MESSAGE_RECEIVED,
    GET_STATUS_SAID_COMPLETE
  }

  @MpiTest(
      rules = {COMMITTED_RECV_NOT_CANCELLED, UNCANCELLED_RECV_COMPLETES, ACCEPTS_ACTIVE_REQUEST})
  void tooLateToCancel(
      Rank me,
      Mpi mpi,
      Proof proof,
      @Except("BLOCKING") Form form,
      Wildcards wildcards,
      @Sizes int bytes) {
    var marked = me.receive(bytes, wildcards.source(1), wildcards.tag(TAG)).as(form);
    var later = me.receive(SMALL, 1, TAG);
    if (me.is(0)) {
      marked.start();
      if (proof == Proof.LATER_MESSAGE_RECEIVED) {
        later.run();
      } else if (proof == Proof.GET_STATUS_SAID_COMPLETE) {
        me.poll(() -> isComplete(me, mpi, marked));
      }
    } else {
      me.send(1, bytes, 0, TAG)
          .as(proof == Proof.SSEND_COMPLETED ? Mode.SYNCHRONOUS : Mode.STANDARD)
          .run();
      if (proof == Proof.LATER_MESSAGE_RECEIVED) {
        me.send(2, SMALL, 0, TAG).run();
      }
    }
    me.sync();
    if (me.is(0)) {
      boolean accepted = me.check(ACCEPTS_ACTIVE_REQUEST, marked::cancel);
      if (me.check(COMMITTED_RECV_NOT_CANCELLED, marked::await, notCancelled()) && accepted) {
        expectNormalCompletion(me, marked, bytes, 1);
      }
    }
  }

  @MpiTest(
      rules = {
        UNCANCELLED_RECV_COMPLETES,
        SEND_GOES_TO_NEXT_RECV,
        RECV_BUFFER_UNTOUCHED,
        IMRECV_OUTCOME
      })
  void matchedReceiveIsCancelled(Rank me, @Except("READY") Mode mode, @Sizes int bytes) {
    if (me.is(0)) {
      var marked = me.receive(bytes, 1, TAG).as(ReceiveCall.IMRECV).start();
      me.observe(IMRECV_OUTCOME, () -> outcome(marked.cancel().await()));
      expectEachMessageOnce(me, marked, bytes);
    } else {
      me.send(1, bytes, 0, TAG).as(mode).run();
      me.send(2, bytes + 1, 0, TAG).as(mode).run();
    }
  }

  @MpiTest(rules = WAIT_NEEDS_NO_PEER_CALL)
  void senderStaysOutOfMpi(Rank me, @Ints({MEDIUM, LARGE}) int bytes) {
    var transfer = me.is(0) ? me.receive(bytes, 1, TAG) : me.send(1, bytes, 0, TAG).start();
    if (me.is(0)) {
      me.awaitArrival(1, TAG);
    }
    me.sync();
    if (me.is(0)) {
      boolean gone = transfer.start().cancel().await().wasCancelled();
      me.sync();
      if (gone) {
        transfer.run();
      }
    } else {
      me.observe(
          WAIT_NEEDS_NO_PEER_CALL,
          () -> me.syncQuietly() ? "returned" : "returned once the sender called MPI_Iprobe");
      transfer.await();
    }
  }

  /** Progress through this call alone is promised only from MPI 4.1 on, so it probes too. */
  private static boolean isComplete(Rank me, Mpi mpi, Receive receive) {
    mpi.iprobe(1, TAG + 1, me.comm(), me.status());
    return mpi.requestGetStatus(receive.request(), me.status());
  }

  private static void expectEachMessageOnce(Rank me, Receive marked, int bytes) {
    expectEachMessageOnce(me, marked, bytes, 1);
  }

  /** Message 2 is a byte longer than message 1, so the two differ even if that is empty. */
  private static void expectEachMessageOnce(Rank me, Receive marked, int bytes, int source) {
    var next = me.receive(bytes + 1, source, TAG).as(Form.BLOCKING);
    if (!marked.wasCancelled()) {
      expectNormalCompletion(me, marked, bytes, source);
      me.check(UNCANCELLED_RECV_COMPLETES, next::run, message(2, bytes + 1));
      return;
    }
    me.check(RECV_BUFFER_UNTOUCHED, () -> marked, untouched());
    if (me.check(SEND_GOES_TO_NEXT_RECV, next::run, message(1, bytes))) {
      me.check(SEND_GOES_TO_NEXT_RECV, next::run, message(2, bytes + 1));
      me.check(RECV_BUFFER_UNTOUCHED, () -> marked, untouched());
    }
  }

  private static void expectNormalCompletion(Rank me, Receive marked, int bytes, int source) {
    me.check(UNCANCELLED_RECV_COMPLETES, () -> marked, message(1, bytes));
    me.check(UNCANCELLED_RECV_COMPLETES, () -> marked, envelope(source, TAG, bytes));
  }

  private static String outcome(Receive marked) {
    return marked.wasCancelled() ? "cancelled" : "completed";
  }

  private static void syncIf(Rank me, boolean wanted) {
    if (wanted) {
      me.sync();
    }
  }
}
