package io.github.mpitck.conformance.cancel;

import static io.github.mpitck.conformance.cancel.CancelRules.ACCEPTS_ACTIVE_REQUEST;
import static io.github.mpitck.conformance.cancel.CancelRules.CANCELLED_SEND_NEVER_RECEIVED;
import static io.github.mpitck.conformance.cancel.CancelRules.RECEIVED_SEND_NOT_CANCELLED;
import static io.github.mpitck.conformance.cancel.CancelRules.SEND_WAIT_RETURNS;
import static io.github.mpitck.conformance.cancel.CancelRules.UNCANCELLED_SEND_DELIVERED;
import static io.github.mpitck.conformance.cancel.Sequel.TAG;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.notCancelled;

import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Peer;
import io.github.mpitck.harness.variant.Probe;
import io.github.mpitck.harness.variant.ReceiveCall;

/** Rank 1 cancels a send that has a receive. Either may win, but never both. */
final class MatchedSendTests {
  @MpiTest(
      rules = {
        UNCANCELLED_SEND_DELIVERED,
        CANCELLED_SEND_NEVER_RECEIVED,
        SEND_WAIT_RETURNS,
        ACCEPTS_ACTIVE_REQUEST
      })
  void sendIsCancelledWithItsReceivePosted(
      Rank me, Peer peer, Mode mode, @Except("BLOCKING") Form form, @Sizes int bytes) {
    var marked = me.send(1, bytes, 0, TAG).as(mode, form);
    var first = Sequel.firstReceive(me, peer.rank(), bytes);
    if (me.is(0)) {
      first.start();
    }
    me.sync();
    if (me.is(peer.rank())) {
      marked.start();
      me.check(ACCEPTS_ACTIVE_REQUEST, marked::cancel);
      me.check(SEND_WAIT_RETURNS, marked::await);
    }
    Sequel.expect(me, peer.rank(), marked, bytes, first);
  }

  @MpiTest(rules = {RECEIVED_SEND_NOT_CANCELLED, ACCEPTS_ACTIVE_REQUEST})
  void sendIsCancelledAfterItWasReceived(
      Rank me, Peer peer, Mode mode, @Except("BLOCKING") Form form, @Sizes int bytes) {
    var marked = me.send(1, bytes, 0, TAG).as(mode, form);
    var receive = me.receive(bytes, peer.rank(), TAG);
    if (me.is(0)) {
      receive.start();
    }
    me.sync();
    if (me.is(peer.rank())) {
      marked.start();
    }
    receive.await();
    me.sync();
    if (me.is(peer.rank())) {
      me.check(ACCEPTS_ACTIVE_REQUEST, marked::cancel);
      me.check(RECEIVED_SEND_NOT_CANCELLED, marked::await, notCancelled());
    }
  }

  /** §3.8.2 promises the message to the matched receive, so the sender cannot have it back. */
  @MpiTest(
      rules = {RECEIVED_SEND_NOT_CANCELLED, UNCANCELLED_SEND_DELIVERED, ACCEPTS_ACTIVE_REQUEST})
  void sendIsCancelledAfterAMatchingProbe(Rank me, @Except("READY") Mode mode, @Sizes int bytes) {
    if (me.is(0)) {
      var receive =
          me.receive(bytes, 1, TAG)
              .as(ReceiveCall.MRECV)
              .of(me.probe(Probe.MPROBE, 1, TAG).message());
      me.sync();
      me.sync();
      me.check(UNCANCELLED_SEND_DELIVERED, receive::run, message(1, bytes));
    } else {
      var marked = me.send(1, bytes, 0, TAG).as(mode).start();
      me.sync();
      me.check(ACCEPTS_ACTIVE_REQUEST, marked::cancel);
      me.sync();
      me.check(RECEIVED_SEND_NOT_CANCELLED, marked::await, notCancelled());
    }
  }
}
