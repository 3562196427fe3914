package io.github.mpitck.conformance.matching;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.conformance.matching.MatchingRules.BSEND_IS_LOCAL;
import static io.github.mpitck.conformance.matching.MatchingRules.MATCHED_PAIR_PROGRESSES;
import static io.github.mpitck.conformance.matching.MatchingRules.READY_SEND_IS_LOCAL;
import static io.github.mpitck.conformance.matching.MatchingRules.RECV_WAITS_FOR_SEND;
import static io.github.mpitck.conformance.matching.MatchingRules.SSEND_WAITS_FOR_RECV;
import static io.github.mpitck.conformance.matching.MatchingRules.STANDARD_SEND_BUFFERING;
import static io.github.mpitck.conformance.matching.MatchingRules.START_IS_LOCAL;
import static io.github.mpitck.conformance.matching.MatchingRules.UNEXPECTED_MESSAGE_WAITS;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.yes;
import static io.github.mpitck.harness.test.Sizes.LARGE;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.variant.Arrival;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Peer;
import io.github.mpitck.harness.variant.ReceiveCall;
import io.github.mpitck.harness.variant.Wildcards;
import java.util.List;
import java.util.stream.IntStream;

/** What each call may wait for, and what it has to wait for. */
final class ModeTests {
  private static final int TAG = 7;

  @MpiTest(rules = START_IS_LOCAL)
  void sendStartsWithNoReceive(
      Rank me,
      @Except("READY") Mode mode,
      @Except("BLOCKING") Form form,
      @Ints({0, SMALL, MEDIUM, LARGE}) int bytes) {
    var receive = me.receive(bytes, 1, TAG);
    if (me.is(0)) {
      me.check(
          START_IS_LOCAL,
          () -> me.syncOrRescue(receive::start),
          yes("the send starts", "it waited for the receive"));
      receive.finish();
    } else {
      var send = me.send(1, bytes, 0, TAG).as(mode, form).start();
      me.sync();
      send.await();
    }
  }

  @MpiTest(rules = {RECV_WAITS_FOR_SEND, START_IS_LOCAL})
  void receiveIsPendingUntilTheSend(
      Rank me,
      @Except("BLOCKING") Form form,
      Wildcards wildcards,
      @Only({"TEST", "TESTANY", "TESTALL", "TESTSOME"}) Completion call,
      @Ints({0, SMALL}) int bytes) {
    var receive = me.receive(bytes, wildcards.source(1), wildcards.tag(TAG)).as(form);
    if (me.is(0)) {
      me.check(START_IS_LOCAL, receive::start);
      me.check(
          RECV_WAITS_FOR_SEND,
          () -> receive.completesSoon(call),
          no("it is pending", "it completed with no send"));
    }
    me.sync();
    if (me.is(1)) {
      me.send(1, bytes, 0, TAG).run();
    }
    receive.await();
  }

  @MpiTest(rules = RECV_WAITS_FOR_SEND)
  void blockingReceiveWaitsForTheSend(Rank me, ReceiveCall call, @Ints({0, SMALL}) int bytes) {
    var send = me.send(1, bytes, 0, TAG);
    if (me.is(0)) {
      me.receive(bytes, 1, TAG).as(call).run();
      me.sync();
    } else {
      me.check(
          RECV_WAITS_FOR_SEND,
          () -> me.syncAfterReleasing(send::run),
          yes("it waits", "it returned with no send"));
    }
  }

  /** The message has arrived and been probed, and a receive that does not match it is posted. */
  @MpiTest(rules = SSEND_WAITS_FOR_RECV)
  void synchronousSendIsPendingUntilTheReceive(
      Rank me, Peer peer, @Except("BLOCKING") Form form, @Sizes int bytes) {
    var send = me.send(1, bytes, 0, TAG).as(Mode.SYNCHRONOUS, form);
    var decoy = me.receive(bytes, ANY_SOURCE, TAG + 1);
    if (me.is(peer.rank())) {
      send.start();
    }
    if (me.is(0)) {
      decoy.start();
      me.awaitArrival(peer.rank(), TAG);
    }
    me.sync();
    if (me.is(peer.rank())) {
      me.check(
          SSEND_WAITS_FOR_RECV,
          () -> send.completesSoon(Completion.TEST),
          no("it is pending", "it completed with no receive"));
      me.send(2, 0, 0, TAG + 1).run();
    }
    me.sync();
    if (me.is(0)) {
      decoy.await();
      me.receive(bytes, peer.rank(), TAG).run();
    }
    send.await();
  }

  @MpiTest(rules = SSEND_WAITS_FOR_RECV)
  void synchronousSendBlocksUntilTheReceive(
      Rank me, Form form, @Ints({0, SMALL, 1021, MEDIUM}) int bytes) {
    var receive = me.receive(bytes, 1, TAG);
    if (me.is(0)) {
      me.awaitArrival(1, TAG);
      me.check(
          SSEND_WAITS_FOR_RECV,
          () -> me.syncAfterReleasing(receive::start),
          yes("it waits", "it returned with no receive"));
      receive.finish();
    } else {
      me.send(1, bytes, 0, TAG).as(Mode.SYNCHRONOUS, form).run();
      me.sync();
    }
  }

  /** An acknowledgement has to reach the send that it is for. */
  @MpiTest(rules = {SSEND_WAITS_FOR_RECV, MATCHED_PAIR_PROGRESSES})
  void onlyTheReceivedSynchronousSendCompletes(
      Rank me, @Ints({0, 1}) int taken, @Ints({SMALL, MEDIUM}) int bytes) {
    List<Send> sends =
        IntStream.range(0, 2)
            .mapToObj(tag -> me.send(1, bytes, 0, tag).as(Mode.SYNCHRONOUS))
            .toList();
    Exchange.start(me, Arrival.MESSAGE_FIRST, 1, sends, List.of());
    if (me.is(0)) {
      me.receive(bytes, 1, taken).run();
    } else {
      me.check(MATCHED_PAIR_PROGRESSES, sends.get(taken)::await);
      me.check(
          SSEND_WAITS_FOR_RECV,
          () -> sends.get(1 - taken).completesSoon(Completion.TEST),
          no("it is pending", "it completed with another send's receive"));
    }
    me.sync();
    if (me.is(0)) {
      me.receive(bytes, 1, 1 - taken).run();
    }
    sends.forEach(Send::await);
  }

  @MpiTest(rules = {BSEND_IS_LOCAL, UNEXPECTED_MESSAGE_WAITS})
  void bufferedSendCompletesWithNoReceive(Rank me, Form form, @Sizes int bytes) {
    var receive = me.receive(bytes, 1, TAG);
    if (me.is(0)) {
      me.check(
          BSEND_IS_LOCAL,
          () -> me.syncOrRescue(receive::start),
          yes("it completes", "it waited for the receive"));
      me.check(UNEXPECTED_MESSAGE_WAITS, receive::finish, message(1, bytes));
    } else {
      me.check(BSEND_IS_LOCAL, me.send(1, bytes, 0, TAG).as(Mode.BUFFERED, form)::run);
      me.sync();
    }
  }

  @MpiTest(rules = READY_SEND_IS_LOCAL)
  void readySendCompletesBeforeItsReceiveIsAwaited(
      Rank me, Form form, @Only({"NONE", "BOTH"}) Wildcards wildcards, @Sizes int bytes) {
    var receive = me.receive(bytes, wildcards.source(1), wildcards.tag(TAG));
    if (me.is(0)) {
      receive.startInTurn();
      me.check(
          READY_SEND_IS_LOCAL,
          () -> me.syncOrRescue(receive::await),
          yes("it completes", "it waited for the receive's wait"));
      me.check(READY_SEND_IS_LOCAL, receive::await, message(1, bytes));
    } else {
      me.check(
          READY_SEND_IS_LOCAL,
          () -> me.send(1, bytes, 0, TAG).as(Mode.READY, form).startInTurn().await());
      me.sync();
    }
  }

  @MpiTest(rules = STANDARD_SEND_BUFFERING)
  void standardSendMayWait(Rank me, @Sizes int bytes) {
    var send = me.send(1, bytes, 0, TAG);
    Exchange.start(me, Arrival.MESSAGE_FIRST, 1, List.of(send), List.of());
    me.sync();
    if (me.is(1)) {
      me.observe(
          STANDARD_SEND_BUFFERING,
          () -> send.completesSoon(Completion.TEST) ? "buffered" : "waits for the receive");
    }
    me.sync();
    if (me.is(0)) {
      me.receive(bytes, 1, TAG).run();
    }
    send.await();
  }
}
