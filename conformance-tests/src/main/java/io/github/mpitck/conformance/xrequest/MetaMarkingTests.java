package io.github.mpitck.conformance.xrequest;

import static io.github.mpitck.conformance.xrequest.Callback.exactly;
import static io.github.mpitck.conformance.xrequest.XrequestRules.COMPLETE_THEN_HANDLER;
import static io.github.mpitck.conformance.xrequest.XrequestRules.HANDLER_PERSISTS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.LATE_HANDLER_RUNS_AT_ONCE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.MARKING_COMPLETES;
import static io.github.mpitck.conformance.xrequest.XrequestRules.META_CANCEL;
import static io.github.mpitck.conformance.xrequest.XrequestRules.PENDING_DURING_CALLBACKS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.PENDING_UNTIL_MARKED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.STATUS_FROM_COMPLETE_FN;
import static io.github.mpitck.harness.test.Expect.cancelled;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.notCancelled;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Expect.yes;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Completed;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Inspection;
import io.github.mpitck.harness.variant.RequestCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** Marking an activation of a meta request, and its handler. Both ranks do alike. */
final class MetaMarkingTests {
  private record Seen(Mpi mpi, Status status) implements Completed {}

  @MpiTest(rules = {MARKING_COMPLETES, COMPLETE_THEN_HANDLER, STATUS_FROM_COMPLETE_FN})
  void markedThenReported(Rank me, Call call, boolean persistent, boolean handled) {
    Functions functions = Functions.requiring(me, call.made);
    Task task = functions.active(persistent);
    List<Boolean> seen = watchHandler(me, task);
    if (handled) {
      functions.handled(task);
    }
    Expectation<List<Callback>> once =
        handled ? exactly(Callback.COMPLETE, Callback.HANDLER) : exactly(Callback.COMPLETE);
    me.check(COMPLETE_THEN_HANDLER, () -> task.during(task::mark), once);
    me.check(
        STATUS_FROM_COMPLETE_FN,
        () -> seen.contains(false),
        no("its status in the handler", "another"));
    me.check(
        MARKING_COMPLETES,
        () -> task.isReportedBy(Inspection.GET_STATUS),
        yes("a complete request", "a pending one"));
    me.check(
        STATUS_FROM_COMPLETE_FN,
        () -> task.await(call.made).orThrow().statusOf(0),
        task.itsStatus());
    task.free();
    me.check(
        COMPLETE_THEN_HANDLER,
        () ->
            task.log().stream()
                .filter(Set.of(Callback.COMPLETE, Callback.HANDLER)::contains)
                .toList(),
        once);
  }

  @MpiTest(rules = MARKING_COMPLETES)
  void markedInStartFn(Rank me, Call call, boolean persistent) {
    Functions functions = Functions.requiring(me, call.made);
    Task task = functions.task();
    task.doing(Callback.START, _ -> task.mark());
    me.check(
        MARKING_COMPLETES,
        () -> functions.activate(task, persistent).await(call.made).orThrow().statusOf(0),
        task.itsStatus());
    task.free();
  }

  /**
   * The marking comes a moment late, when a library that sleeps or looks for deadlocks has done so.
   */
  @MpiTest(rules = MARKING_COMPLETES)
  void markedByAnotherThread(Rank me, Completion call, boolean persistent) {
    Task task = new Functions(me).active(persistent);
    Thread waiter = Thread.currentThread();

    Runnable marker =
        me.inAnotherThread(
            () -> {
              for (int i = 0;
                  i < 50 && call.waits() && waiter.getState() != Thread.State.WAITING;
                  i++) {
                LockSupport.parkNanos(100_000);
              }
              task.mark();
            });
    me.check(MARKING_COMPLETES, () -> task.await(call).orThrow().statusOf(0), task.itsStatus());
    marker.run();
  }

  @MpiTest(rules = {PENDING_UNTIL_MARKED, META_CANCEL})
  void cancelledThenMarked(
      Rank me,
      Mpi mpi,
      @Except({"WAIT", "WAITANY", "WAITSOME", "WAITALL"}) Call call,
      boolean persistent,
      boolean succeeds) {
    Task task = Functions.requiring(me, call.made).active(persistent);
    task.doing(Callback.COMPLETE, status -> mpi.statusSetCancelled(status, succeeds));
    if (!checkPending(me, task, call.made)) {
      return;
    }
    me.check(META_CANCEL, () -> task.during(task::cancel), exactly(Callback.CANCEL));
    if (!checkPending(me, task, call.made)) {
      return;
    }
    me.check(META_CANCEL, task.mark()::cancel);
    me.check(META_CANCEL, () -> task.flags, value("cancel_fn told", List.of(false, true)));
    me.check(
        META_CANCEL,
        () -> task.await(call.made).orThrow().statusOf(0),
        succeeds ? cancelled() : notCancelled());
    task.free();
  }

  @MpiTest(rules = PENDING_UNTIL_MARKED, erroneous = true)
  void declaredInsteadOfMarked(Rank me, boolean persistent) {
    Task task = new Functions(me).active(persistent);
    me.check(
        PENDING_UNTIL_MARKED, () -> errorOf(task::declare).isPresent(), yes("an error", "none"));
    if (checkPending(me, task, Completion.TEST)) {
      task.mark().free();
    }
  }

  @MpiTest(rules = PENDING_DURING_CALLBACKS)
  void askedFromACallback(
      Rank me,
      @Except({"WAIT", "WAITANY", "WAITSOME", "WAITALL"}) Call call,
      @Only({"COMPLETE", "HANDLER"}) Callback callback) {
    Functions functions = Functions.requiring(me, call.made);
    Task task = functions.handled(functions.active(true));
    var reported = new ArrayList<Boolean>();
    task.doing(callback, _ -> reported.add(task.isReportedBy(call.made)));
    me.check(PENDING_DURING_CALLBACKS, task::mark);
    me.check(PENDING_DURING_CALLBACKS, () -> reported, value("reported:", List.of(false)));
  }

  @MpiTest(rules = LATE_HANDLER_RUNS_AT_ONCE)
  void handlerComesLate(Rank me, Completion call, boolean persistent) {
    var functions = new Functions(me);
    Task task = functions.active(persistent).mark();
    List<Boolean> seen = watchHandler(me, task);
    me.check(
        LATE_HANDLER_RUNS_AT_ONCE,
        () -> task.during(() -> functions.handled(task)),
        exactly(Callback.HANDLER));
    task.await(call).orThrow();
    me.check(
        LATE_HANDLER_RUNS_AT_ONCE, () -> seen, value("its status in the handler:", List.of(true)));
  }

  /** Between two activations there is no status for a new handler to see. */
  @MpiTest(rules = HANDLER_PERSISTS)
  void handlerIsReplaced(Rank me, Mpi mpi) {
    var functions = new Functions(me);
    Task task = functions.handled(functions.active(true));
    task.mark().await(Completion.WAIT).orThrow();
    var calls = new AtomicInteger();
    mpi.metaRequestSetHandler(
        task.request,
        (_, _) -> {
          calls.incrementAndGet();
          return mpi.codeOf(ErrorClass.SUCCESS);
        });
    for (int round = 0; round < 2; round++) {
      mpi.start(task.request);
      me.check(HANDLER_PERSISTS, calls::get, value("calls of the new handler:", round));
      task.mark().await(Completion.WAIT).orThrow();
    }
    me.check(HANDLER_PERSISTS, calls::get, value("calls of the new handler:", 2));
    me.check(
        HANDLER_PERSISTS, () -> task.count(Callback.HANDLER), value("calls of the old one:", 1));
  }

  /** For each call of the handler, whether it was given the task's status. */
  private static List<Boolean> watchHandler(Rank me, Task task) {
    var seen = new ArrayList<Boolean>();
    task.doing(
        Callback.HANDLER,
        status ->
            seen.add(
                !Status.IGNORE.equals(status)
                    && task.itsStatus().isMetBy(new Seen(me.mpi(), status))));
    return seen;
  }

  private static boolean checkPending(Rank me, Task task, RequestCall call) {
    return me.check(
        PENDING_UNTIL_MARKED,
        () -> task.isReportedBy(call),
        no("a pending request", "a complete one"));
  }
}
