package io.github.mpitck.conformance.grequest;

import static io.github.mpitck.conformance.grequest.GrequestRules.CALLBACKS_ON_WAITING_THREAD;
import static io.github.mpitck.conformance.grequest.GrequestRules.CALLS_AFTER_FAILURE;
import static io.github.mpitck.conformance.grequest.GrequestRules.HANDLER_COMES_LAST;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.test.ErrorHandlers;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;

/** On which thread the callbacks run, how often, and when the error handler does. */
final class CallbackLogTests {
  private static final int TAG = 7;
  private static final List<Callback> ON_COMPLETION = List.of(Callback.QUERY, Callback.FREE);

  @MpiTest(rules = CALLBACKS_ON_WAITING_THREAD, threads = ThreadLevel.MULTIPLE)
  void threadsOfTheCallbacksInAMixedList(Rank me, @Ints({SMALL, MEDIUM}) int bytes) {
    if (me.is(1)) {
      me.receive(0, 0, TAG).start().complete(Completion.TEST);
      me.send(1, bytes, 0, TAG).run();
      me.sync();
      return;
    }
    var declaring = Thread.currentThread();
    var waiting = new AtomicReference<Thread>();
    var log = new CopyOnWriteArrayList<String>();
    var operation = new UserOperation(me);
    for (Callback callback : ON_COMPLETION) {
      operation.doing(
          callback,
          () -> {
            Thread own = Thread.currentThread();
            String role =
                own.equals(waiting.get())
                    ? "the waiting"
                    : own.equals(declaring) ? "the declaring" : "another";
            log.add(callback.cName() + " on " + role + " thread");
          });
    }
    Request[] requests = {me.receive(bytes, 1, TAG).start().request(), operation.start().request()};
    Status status = me.status();
    me.observe(
        CALLBACKS_ON_WAITING_THREAD,
        () -> {
          Runnable join =
              me.inAnotherThread(
                  () -> {
                    waiting.set(Thread.currentThread());
                    for (int i = 0; i < requests.length; i++) {
                      me.mpi().waitany(requests.length, requests, new IntRef(), status);
                    }
                  });
          me.poll(() -> waiting.get() != null);
          me.syncAfterReleasing(
              () -> {
                operation.declare();
                me.send(2, 0, 1, TAG).run();
              });
          join.run();
          return spell(log);
        });
  }

  @MpiTest(rules = {HANDLER_COMES_LAST, CALLS_AFTER_FAILURE})
  void callsAreLoggedWhenOneFails(
      Rank me,
      @Only({"WAIT", "TEST", "WAITANY", "WAITALL"}) Completion call,
      @Except("CANCEL") Callback failing) {
    var handlers = new ErrorHandlers(me);
    var log = new ArrayList<String>();
    Runnable logHandlers =
        () -> {
          while (Collections.frequency(log, "error handler") < handlers.codes().size()) {
            log.add("error handler");
          }
        };
    var operation = new UserOperation(me).returning(failing, ErrorClass.ERR_OTHER);
    for (Callback callback : ON_COMPLETION) {
      operation.doing(
          callback,
          () -> {
            logHandlers.run();
            log.add(callback.cName());
          });
    }
    me.observe(
        HANDLER_COMES_LAST,
        () -> {
          operation.start().declare().await(call, false);
          logHandlers.run();
          return spell(log);
        });
    me.observe(
        CALLS_AFTER_FAILURE,
        () ->
            "%d of query_fn, %d of free_fn"
                .formatted(operation.count(Callback.QUERY), operation.count(Callback.FREE)));
  }

  /** An entry that repeats the one before it is left out, since a library may query many times. */
  private static String spell(List<String> log) {
    List<String> steps =
        IntStream.range(0, log.size())
            .filter(i -> i == 0 || !log.get(i).equals(log.get(i - 1)))
            .mapToObj(log::get)
            .toList();
    return steps.isEmpty() ? "no callback" : String.join(", ", steps);
  }
}
