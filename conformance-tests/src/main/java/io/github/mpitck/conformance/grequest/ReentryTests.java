package io.github.mpitck.conformance.grequest;

import static io.github.mpitck.conformance.grequest.GrequestRules.ALLOCATED_DURING_FREE;
import static io.github.mpitck.conformance.grequest.GrequestRules.CALLBACKS_MAY_CALL_MPI;
import static io.github.mpitck.conformance.grequest.GrequestRules.DECLARED_FROM_ANOTHER_THREAD;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_IN_COMPLETE;
import static io.github.mpitck.conformance.grequest.GrequestRules.WAIT_BLOCKS_UNTIL_DECLARED;
import static io.github.mpitck.harness.test.Expect.messageOf;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;

import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/** MPI is entered again while a call on a generalized request is under way. Both ranks do alike. */
final class ReentryTests {
  private static final int TAG = 7;

  /** Round trips through the runner, which give a wait that does not block the time to show it. */
  private static final int PAUSES = 8;

  /** What a callback does. */
  enum Errand {
    /** It exchanges a message with the same callback on the other rank. */
    EXCHANGE,
    /** It takes another generalized request through its whole life. */
    NESTED_REQUEST
  }

  /** The ways in which a request comes to its {@code free_fn}. */
  enum Ending {
    WAIT,
    WAITALL,
    TESTSOME,
    REQUEST_FREE,
    GREQUEST_COMPLETE;

    void end(UserOperation operation) {
      switch (this) {
        case WAIT, WAITALL, TESTSOME ->
            operation.declare().await(Completion.valueOf(name()), false).orThrow();
        case REQUEST_FREE -> operation.declare().free();
        case GREQUEST_COMPLETE -> {
          operation.free();
          operation.declare();
        }
      }
    }
  }

  @MpiTest(rules = CALLBACKS_MAY_CALL_MPI)
  void callbackCallsMpi(
      Rank me,
      Callback callback,
      Errand errand,
      @Only({"WAIT", "TESTANY", "WAITSOME", "TESTALL"}) Completion call) {
    runErrand(me, callback, errand, call);
  }

  /** Here libraries take a lock, which they may still hold when they run the callback. */
  @MpiTest(rules = CALLBACKS_MAY_CALL_MPI, threads = ThreadLevel.MULTIPLE)
  void callbackCallsMpiWithThreads(
      Rank me,
      Callback callback,
      Errand errand,
      @Only({"TEST", "WAITANY", "TESTSOME", "WAITALL"}) Completion call) {
    runErrand(me, callback, errand, call);
  }

  @MpiTest(rules = CALLBACKS_MAY_CALL_MPI)
  void cancelDeclaresCompletion(Rank me, Completion call) {
    declareInCancel(me, call);
  }

  @MpiTest(rules = CALLBACKS_MAY_CALL_MPI, threads = ThreadLevel.MULTIPLE)
  void cancelDeclaresCompletionWithThreads(Rank me) {
    declareInCancel(me, Completion.WAIT);
  }

  @MpiTest(rules = ALLOCATED_DURING_FREE)
  void freeStartsAnotherRequest(Rank me, Ending ending) {
    var next = new UserOperation(me);
    var operation = new UserOperation(me).doing(Callback.FREE, next::start).start();
    ending.end(operation);
    if (operation.count(Callback.FREE) == 1) {
      me.check(
          ALLOCATED_DURING_FREE,
          () -> next.handle().sameAs(operation.handle()),
          no("another handle", "the handle of the request that is being freed"));
      next.declare().finish();
    }
  }

  /** Once it has declared completion this thread makes no call that could wake the other. */
  @MpiTest(
      rules = {DECLARED_FROM_ANOTHER_THREAD, WAIT_BLOCKS_UNTIL_DECLARED},
      threads = ThreadLevel.MULTIPLE)
  void anotherThreadWaits(
      Rank me,
      @Only({"WAIT", "WAITANY", "WAITALL", "WAITSOME"}) Completion call,
      boolean cancelled) {
    // Libraries spin while they wait, so a second waiter would only take the processor.
    if (me.is(1)) {
      IntStream.range(0, PAUSES).forEach(_ -> me.sync());
      return;
    }
    var operation = new UserOperation(me).start();
    if (cancelled) {
      operation.cancel();
    }
    var entered = new AtomicBoolean();
    var returned = new AtomicBoolean();
    Runnable join =
        me.inAnotherThread(
            () -> {
              entered.set(true);
              Answer answer = operation.ask(call);
              returned.set(true);
              answer.orThrow();
            });
    me.poll(entered::get);
    IntStream.range(0, PAUSES).forEach(_ -> me.sync());
    if (me.check(
        WAIT_BLOCKS_UNTIL_DECLARED, returned::get, no("a wait that goes on", "a return"))) {
      me.check(
          DECLARED_FROM_ANOTHER_THREAD,
          () -> {
            operation.declare();
            join.run();
          });
    }
  }

  @MpiTest(rules = FREE_IN_COMPLETE, threads = ThreadLevel.MULTIPLE)
  void anotherThreadDeclaresFreedRequest(Rank me) {
    var operation = new UserOperation(me).start();
    operation.free();
    me.check(
        FREE_IN_COMPLETE,
        () -> operation.during(() -> me.inAnotherThread(operation::declare).run()),
        Callback.FREE.ran());
  }

  /** The errand is run only once, since the ranks need not query equally often. */
  private static void runErrand(Rank me, Callback callback, Errand errand, Completion call) {
    var send = me.send(1, MEDIUM, 1 - me.rank(), TAG);
    var receive = me.receive(MEDIUM, 1 - me.rank(), TAG);
    var inner = new UserOperation(me);
    var operation = new UserOperation(me);
    operation.doing(
        callback,
        () -> {
          if (operation.count(callback) > 1) {
            return;
          }
          if (errand == Errand.EXCHANGE) {
            send.start();
            receive.run();
            send.await();
          } else {
            inner.start().declare().await(call, false).orThrow();
          }
        });
    boolean returned =
        me.check(
            CALLBACKS_MAY_CALL_MPI,
            () -> {
              operation.start().cancel();
              operation.declare().await(call, false).orThrow();
            });
    if (returned && errand == Errand.EXCHANGE && operation.count(callback) > 0) {
      me.check(CALLBACKS_MAY_CALL_MPI, () -> receive, messageOf(send));
    }
  }

  private static void declareInCancel(Rank me, Completion call) {
    var operation = new UserOperation(me);
    operation.doing(Callback.CANCEL, operation::declare).start();
    me.check(
        CALLBACKS_MAY_CALL_MPI,
        () -> {
          if (operation.during(operation::cancel).isEmpty()) {
            operation.declare();
          }
          operation.await(call, false).orThrow();
        });
  }
}
