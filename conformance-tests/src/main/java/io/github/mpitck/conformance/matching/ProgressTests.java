package io.github.mpitck.conformance.matching;

import static io.github.mpitck.conformance.matching.MatchingRules.MATCHED_PAIR_PROGRESSES;
import static io.github.mpitck.conformance.matching.MatchingRules.RECV_NEEDS_NO_SEND_COMPLETION;
import static io.github.mpitck.conformance.matching.MatchingRules.SEND_NEEDS_NO_RECV_COMPLETION;
import static io.github.mpitck.conformance.matching.MatchingRules.TESTS_MAKE_PROGRESS;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Sizes.LARGE;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import java.util.List;

/** Programs that the standard promises will not deadlock. A rank that waits is always in MPI. */
final class ProgressTests {
  private static final int TAG = 7;

  /** The two intertwined pairs of §3.5. */
  @MpiTest(rules = MATCHED_PAIR_PROGRESSES)
  void laterPairPassesABufferedMessage(Rank me, @Sizes int bytes) {
    if (me.is(0)) {
      me.check(
          MATCHED_PAIR_PROGRESSES,
          me.receive(bytes, 1, TAG + 1).as(Form.BLOCKING)::run,
          message(2, bytes));
      me.check(
          MATCHED_PAIR_PROGRESSES,
          me.receive(bytes, 1, TAG).as(Form.BLOCKING)::run,
          message(1, bytes));
    } else {
      me.send(1, bytes, 0, TAG).as(Mode.BUFFERED, Form.BLOCKING).run();
      me.send(2, bytes, 0, TAG + 1).as(Mode.SYNCHRONOUS, Form.BLOCKING).run();
    }
  }

  @MpiTest(rules = MATCHED_PAIR_PROGRESSES)
  void bothRanksSendAtOnce(
      Rank me, @Except("READY") Mode mode, boolean receiveFirst, @Sizes int bytes) {
    int peer = 1 - me.rank();
    var send =
        me.send(me.rank() + 1, bytes, peer, TAG)
            .as(mode, receiveFirst ? Form.BLOCKING : Form.NONBLOCKING);
    var receive = me.receive(bytes, peer, TAG).as(receiveFirst ? Form.NONBLOCKING : Form.BLOCKING);
    me.check(
        MATCHED_PAIR_PROGRESSES,
        () -> {
          (receiveFirst ? List.of(receive, send) : List.of(send, receive)).forEach(Transfer::start);
          send.await();
          return receive.await();
        },
        message(peer + 1, bytes));
  }

  /** The sender is blocked in a receive of the reply, on another communicator. */
  @MpiTest(rules = RECV_NEEDS_NO_SEND_COMPLETION)
  void senderIsBlockedElsewhere(
      Rank me,
      Mpi mpi,
      @Except("READY") Mode mode,
      @Except("BLOCKING") Form form,
      @Sizes int bytes) {
    Comm other = me.freedAfterTest(mpi.commDup(me.comm()));
    if (me.is(0)) {
      me.check(RECV_NEEDS_NO_SEND_COMPLETION, me.receive(bytes, 1, TAG)::run, message(1, bytes));
      me.send(0, 0, 1, TAG).on(other).run();
    } else {
      var send = me.send(1, bytes, 0, TAG).as(mode, form).start();
      me.receive(0, 0, TAG).on(other).as(Form.BLOCKING).run();
      send.await();
    }
  }

  /** The example of §3.7.4: the receiver is blocked in a receive of the next message. */
  @MpiTest(rules = SEND_NEEDS_NO_RECV_COMPLETION)
  void receiverIsBlockedElsewhere(
      Rank me, @Only({"STANDARD", "SYNCHRONOUS"}) Mode mode, Form form, @Sizes int bytes) {
    if (me.is(0)) {
      var first = me.receive(bytes, 1, TAG).start();
      me.receive(SMALL, 1, TAG + 1).as(Form.BLOCKING).run();
      me.check(SEND_NEEDS_NO_RECV_COMPLETION, first::await, message(1, bytes));
    } else {
      me.check(SEND_NEEDS_NO_RECV_COMPLETION, me.send(1, bytes, 0, TAG).as(mode, form)::run);
      me.send(2, SMALL, 0, TAG + 1).run();
    }
  }

  @MpiTest(rules = TESTS_MAKE_PROGRESS)
  void bothRanksOnlyTest(
      Rank me,
      @Only({"TEST", "TESTANY", "TESTALL", "TESTSOME"}) Completion call,
      @Only({"STANDARD", "SYNCHRONOUS"}) Mode mode,
      @Except("BLOCKING") Form form,
      @Ints({SMALL, MEDIUM, LARGE}) int bytes) {
    // The receive is pending before the send starts, so nothing but the tests can complete it.
    Transfer<?> transfer =
        me.is(0) ? me.receive(bytes, 1, TAG).as(form) : me.send(1, bytes, 0, TAG).as(mode, form);
    transfer.startInTurn();
    me.check(TESTS_MAKE_PROGRESS, () -> transfer.complete(call), message(1, bytes));
  }
}
