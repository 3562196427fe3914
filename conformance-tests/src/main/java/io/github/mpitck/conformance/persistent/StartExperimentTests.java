package io.github.mpitck.conformance.persistent;

import static io.github.mpitck.conformance.persistent.PersistentRules.START_DURING_WAIT;
import static io.github.mpitck.conformance.persistent.PersistentRules.START_KEEPS_HANDLE;
import static io.github.mpitck.harness.test.Sizes.LARGE;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import java.util.concurrent.atomic.AtomicBoolean;

/** Starts at moments for which the text has no word. */
final class StartExperimentTests {
  private static final int TAG = 7;
  private static final int LATE = 8;
  private static final int ROUNDS = 2;

  /** The library may still need the request for the earlier message, and so take a new one. */
  @MpiTest(rules = START_KEEPS_HANDLE)
  void bufferedSendRestartsBeforeItIsReceived(Rank me, @Ints({SMALL, MEDIUM, LARGE}) int bytes) {
    if (me.is(1)) {
      var send = me.send(1, bytes, 0, TAG).as(Mode.BUFFERED, Form.PERSISTENT).create();
      var original = new Request();
      original.assign(send.request());
      boolean same = true;
      for (int round = 0; round < ROUNDS; round++) {
        same &= send.start().request().sameAs(original);
        send.await();
      }
      String outcome = same ? "the same handle" : "another handle";
      me.observe(START_KEEPS_HANDLE, () -> outcome);
    }
    me.sync();
    for (int round = 0; me.is(0) && round < ROUNDS; round++) {
      me.receive(bytes, 1, TAG).run();
    }
  }

  /** Nothing can prove that a thread is inside its wait, so it gets a moment's start. */
  @MpiTest(rules = START_DURING_WAIT, threads = ThreadLevel.MULTIPLE, erroneous = true)
  void requestIsStartedDuringAWaitall(Rank me, Mpi mpi, @Ints({SMALL, MEDIUM}) int bytes) {
    if (me.is(1)) {
      me.receive(0, 0, TAG).start().complete(Completion.TEST);
      me.send(1, bytes, 0, LATE).run();
      me.send(2, SMALL, 0, TAG).run();
      me.sync();
      return;
    }
    var late = me.receive(bytes, 1, LATE).as(Form.PERSISTENT).create();
    Request[] requests = {late.request(), me.receive(SMALL, 1, TAG).start().request()};
    Status[] statuses = {me.status(), me.status()};
    // The first call of a procedure is slow, and would use up that moment.
    mpi.waitall(1, requests, statuses);
    me.observe(
        START_DURING_WAIT,
        () -> {
          var entering = new AtomicBoolean();
          Runnable join =
              me.inAnotherThread(
                  () -> {
                    entering.set(true);
                    mpi.waitall(2, requests, statuses);
                  });
          me.poll(entering::get);
          me.syncAfterReleasing(
              () -> {
                late.start();
                me.send(3, 0, 1, TAG).run();
              });
          join.run();
          boolean byTest = late.complete(Completion.TEST).status().tag() == LATE;
          if (statuses[0].tag() == LATE) {
            return byTest ? "both calls report it" : "the MPI_Waitall completes it";
          }
          return byTest ? "a later test completes it" : "no call gives its status";
        });
  }
}
