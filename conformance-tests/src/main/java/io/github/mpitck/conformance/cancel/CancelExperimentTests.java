package io.github.mpitck.conformance.cancel;

import static io.github.mpitck.conformance.cancel.CancelRules.CODE_AND_FLAG;
import static io.github.mpitck.conformance.cancel.CancelRules.FIRST_TEST_DEACTIVATES;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Sizes.LARGE;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;

/** How a program learns what became of a receive that it has marked. */
final class CancelExperimentTests {
  private static final int TAG = 7;

  @MpiTest(rules = FIRST_TEST_DEACTIVATES)
  void testsAreCountedAfterACancel(
      Rank me, boolean matched, @Ints({SMALL, MEDIUM, LARGE}) int bytes) {
    var receive = me.receive(bytes, 1, TAG).as(Form.PERSISTENT);
    startReceive(me, receive, matched);
    boolean atOnce = me.is(0) && receive.cancel().tryOnce(Completion.TEST);
    if (me.is(0) && receive.complete(Completion.TEST).wasCancelled() && matched) {
      me.receive(bytes, 1, TAG).run();
    }
    me.sync();
    if (me.is(0)) {
      me.observe(
          FIRST_TEST_DEACTIVATES,
          () ->
              (atOnce ? "one test is enough" : "more tests are needed")
                  + (message(2, bytes).isMetBy(receive.run()) ? "" : ", and a restart fails"));
    } else {
      me.send(2, bytes, 0, TAG).run();
    }
  }

  @MpiTest(rules = CODE_AND_FLAG)
  void returnCodeIsComparedWithTheFlag(Rank me, boolean matched, @Ints({SMALL, LARGE}) int bytes) {
    var receive = me.receive(bytes, 1, TAG);
    startReceive(me, receive, matched);
    if (me.is(0)) {
      ErrorClass code = errorOf(receive::cancel).orElse(ErrorClass.SUCCESS);
      boolean gone = receive.await().wasCancelled();
      me.observe(CODE_AND_FLAG, () -> code.cName() + (gone ? ", cancelled" : ", not cancelled"));
      if (gone && matched) {
        receive.run();
      }
    }
  }

  /** Starts the receive on rank 0, after its message has arrived if it is to be matched. */
  private static void startReceive(Rank me, Receive receive, boolean matched) {
    if (me.is(0)) {
      if (matched) {
        me.awaitArrival(1, TAG);
      }
      receive.start();
    } else if (matched) {
      me.send(1, receive.bytes(), 0, TAG).run();
    }
  }
}
