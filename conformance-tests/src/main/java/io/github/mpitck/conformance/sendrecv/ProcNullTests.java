package io.github.mpitck.conformance.sendrecv;

import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.NONBLOCKING_STATUS;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.PROC_NULL_HALF;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.PROC_NULL_RECEIVE_HAS_NO_EFFECT;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.PROC_NULL_SEND_HAS_NO_EFFECT;
import static io.github.mpitck.harness.test.Expect.fromNobody;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.untouched;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.ReceiveCall;
import io.github.mpitck.harness.variant.Wildcards;
import java.util.List;

/** Communication with the null process has no effect. */
final class ProcNullTests {
  private static final int TAG = 7;

  /** A shift along an open chain: rank 1 only sends, and rank 0 only receives. */
  @MpiTest(rules = PROC_NULL_HALF)
  void chainHasTwoOpenEnds(Rank me, Exchange call, @Ints({SMALL, MEDIUM}) int bytes) {
    var out = me.send(me.rank() + 1, bytes, me.is(1) ? 0 : PROC_NULL, TAG);
    var in = me.receive(bytes, me.is(0) ? 1 : PROC_NULL, TAG);
    me.check(
        PROC_NULL_HALF,
        () -> call.run(me, out, in),
        me.is(0) || call.replaces() ? message(2, bytes) : untouched());
    if (me.is(1) && call.blocks()) {
      me.check(PROC_NULL_HALF, () -> in, fromNobody());
    }
  }

  @MpiTest(rules = {PROC_NULL_HALF, NONBLOCKING_STATUS})
  void bothPeersAreNull(Rank me, Exchange call) {
    var in = me.receive(SMALL, PROC_NULL, TAG);
    me.check(
        PROC_NULL_HALF,
        () -> call.run(me, me.send(1, SMALL, PROC_NULL, TAG), in),
        call.replaces() ? message(1, SMALL) : untouched());
    me.check(call.blocks() ? PROC_NULL_HALF : NONBLOCKING_STATUS, () -> in, fromNobody());
  }

  /** Each rank's next message would be overtaken by the null one, had that gone anywhere. */
  @MpiTest(rules = PROC_NULL_SEND_HAS_NO_EFFECT)
  void sendGoesNowhere(Rank me, Mode mode, Form form, @Ints({0, SMALL, MEDIUM}) int bytes) {
    me.check(PROC_NULL_SEND_HAS_NO_EFFECT, me.send(1, bytes, PROC_NULL, TAG).as(mode, form)::run);
    var sends = List.of(me.send(2, SMALL, 0, TAG).start(), me.send(2, SMALL, 1, TAG).start());
    for (int source = 0; source < 2; source++) {
      me.check(
          PROC_NULL_SEND_HAS_NO_EFFECT,
          me.receive(MEDIUM, source, ANY_TAG)::run,
          message(2, SMALL));
    }
    sends.forEach(Send::await);
  }

  @MpiTest(rules = PROC_NULL_RECEIVE_HAS_NO_EFFECT)
  void receiveTakesNothing(Rank me, ReceiveCall call, @Only({"NONE", "TAG"}) Wildcards wildcards) {
    if (me.is(0)) {
      me.awaitArrival(1, TAG);
      me.check(
          PROC_NULL_RECEIVE_HAS_NO_EFFECT,
          me.receive(SMALL, PROC_NULL, wildcards.tag(TAG)).as(call)::run,
          untouched());
      me.check(PROC_NULL_RECEIVE_HAS_NO_EFFECT, me.receive(SMALL, 1, TAG)::run, message(1, SMALL));
    } else {
      me.send(1, SMALL, 0, TAG).run();
    }
  }
}
