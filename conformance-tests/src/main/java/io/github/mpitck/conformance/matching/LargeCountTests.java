package io.github.mpitck.conformance.matching;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.conformance.matching.MatchingRules.LARGE_COUNT_FORMS;
import static io.github.mpitck.harness.test.Expect.envelope;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.yes;
import static io.github.mpitck.harness.test.Sizes.LARGE;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.harness.variant.Arrival;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.ReceiveCall;

/** The forms of the sends and receives whose count is an {@code MPI_Count}. */
final class LargeCountTests {
  private static final int TAG = 7;

  @MpiTest(rules = LARGE_COUNT_FORMS)
  void largeCountSendMeetsAPlainReceive(
      Rank me, Mode mode, Form form, @Ints({0, SMALL, MEDIUM}) int bytes) {
    Transfer<?> own =
        me.is(0) ? me.receive(bytes, 1, TAG) : me.send(1, bytes, 0, TAG).as(mode, form).wide();
    me.check(LARGE_COUNT_FORMS, () -> own.startInTurn().await(), message(1, bytes));
  }

  @MpiTest(rules = LARGE_COUNT_FORMS)
  void largeCountSendKeepsItsMode(
      Rank me, @Only({"BUFFERED", "SYNCHRONOUS"}) Mode mode, Form form) {
    boolean buffered = mode == Mode.BUFFERED;
    var receive = me.receive(LARGE, 1, TAG);
    if (me.is(1)) {
      me.send(1, buffered ? LARGE : SMALL, 0, TAG).as(mode, form).wide().run();
      me.sync();
      return;
    }
    me.awaitArrival(1, TAG);
    if (buffered) {
      me.check(
          LARGE_COUNT_FORMS,
          () -> me.syncOrRescue(receive::start),
          yes("it completes", "it waited for the receive"));
    } else {
      me.check(
          LARGE_COUNT_FORMS,
          () -> me.syncAfterReleasing(receive::start),
          yes("it waits", "it returned with no receive"));
    }
    receive.finish();
  }

  @MpiTest(rules = LARGE_COUNT_FORMS)
  void largeCountReceiveMeetsAPlainSend(
      Rank me, ReceiveCall call, @Ints({0, SMALL, MEDIUM}) int bytes) {
    var receive = me.receive(bytes + 1, ANY_SOURCE, ANY_TAG).as(call).wide();
    me.meet(
        Arrival.MESSAGE_FIRST,
        me.send(1, bytes, 0, TAG),
        () -> {
          me.check(LARGE_COUNT_FORMS, receive::run, message(1, bytes));
          me.check(LARGE_COUNT_FORMS, () -> receive, envelope(1, TAG, bytes));
        });
  }
}
