package io.github.mpitck.conformance.xrequest;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.conformance.xrequest.Callback.exactly;
import static io.github.mpitck.conformance.xrequest.XrequestRules.CLASS_OUTLIVES_REQUESTS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.CLASS_SHARES_CALLBACKS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.DECLARED_FROM_OUTSIDE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.NEEDS_NO_THREAD;
import static io.github.mpitck.conformance.xrequest.XrequestRules.PENDING_UNTIL_DECLARED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.POLLED_CANCEL;
import static io.github.mpitck.conformance.xrequest.XrequestRules.POLLED_FREED_ON_COMPLETION;
import static io.github.mpitck.conformance.xrequest.XrequestRules.POLLED_FREE_IS_DEFERRED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.POLLED_STATUS_FROM_QUERY;
import static io.github.mpitck.conformance.xrequest.XrequestRules.STATUS_ALWAYS_VALID;
import static io.github.mpitck.conformance.xrequest.XrequestRules.STATUS_VALID_UNLESS_IGNORED;
import static io.github.mpitck.harness.test.Expect.handle;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Expect.yes;
import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.harness.variant.Completion;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A polled request is a generalized request, alone or in a class. Both ranks do alike. */
final class PolledLifeCycleTests {
  private static final int TAG = 7;
  private static final int LAPS = 3;
  private static final int MANY = 20;

  @MpiTest(rules = {DECLARED_FROM_OUTSIDE, POLLED_STATUS_FROM_QUERY, POLLED_FREED_ON_COMPLETION})
  void polledIsReported(Rank me, Call call, Functions.Origin origin) {
    Task task = Functions.requiring(me, call.made).polled(origin).declare();
    var answer = new AtomicReference<Answer>();
    if (!me.check(DECLARED_FROM_OUTSIDE, () -> answer.set(task.await(call.made).orThrow()))) {
      return;
    }
    me.check(
        POLLED_STATUS_FROM_QUERY, () -> requireNonNull(answer.get()).statusOf(0), task.itsStatus());
    boolean completes = call.made.completes();
    me.check(
        POLLED_FREED_ON_COMPLETION,
        () -> task.request,
        handle(completes ? Request.NULL : task.handle));
    me.check(
        POLLED_FREED_ON_COMPLETION,
        () -> task.log().stream().dropWhile(callback -> callback != Callback.FREE).toList(),
        completes ? exactly(Callback.FREE) : exactly());
  }

  @MpiTest(rules = {POLLED_STATUS_FROM_QUERY, STATUS_VALID_UNLESS_IGNORED})
  void stepsWriteTheirStatus(Rank me, Call call) {
    Task task = Functions.requiring(me, call.made).polled(Functions.Origin.START);
    checkStatuses(me, STATUS_VALID_UNLESS_IGNORED, task, () -> task.ask(call.made));

    Task other = new Functions(me).polled(Functions.Origin.START);
    other.stepping(
        status -> {
          scribble(me, status);
          other.declare();
        });
    // Not every library polls in an inspection.
    if (!call.made.completes()) {
      other.declare();
    }
    me.check(
        POLLED_STATUS_FROM_QUERY,
        () -> other.await(call.made).orThrow().statusOf(0),
        other.itsStatus());
  }

  @MpiTest(rules = STATUS_ALWAYS_VALID)
  void stepsWriteAnIgnoredStatus(Rank me, Call call) {
    Task task = new Functions(me).polled(Functions.Origin.START);
    checkStatuses(
        me, STATUS_ALWAYS_VALID, task, () -> Answer.of(me, call.made, List.of(task.request), true));
  }

  @MpiTest(rules = {PENDING_UNTIL_DECLARED, POLLED_CANCEL})
  void polledStaysPending(
      Rank me,
      @Except({"WAIT", "WAITANY", "WAITSOME", "WAITALL"}) Call call,
      Functions.Origin origin) {
    Task task = Functions.requiring(me, call.made).polled(origin);
    Expectation<Boolean> pending = no("a pending request", "a complete one");
    if (!me.check(PENDING_UNTIL_DECLARED, () -> task.isReportedBy(call.made), pending)) {
      return;
    }
    me.check(POLLED_CANCEL, task::cancel);
    if (me.check(PENDING_UNTIL_DECLARED, () -> task.isReportedBy(call.made), pending)) {
      me.check(POLLED_CANCEL, task.declare()::cancel);
      me.check(POLLED_CANCEL, () -> task.flags, value("cancel_fn told", List.of(false, true)));
    }
  }

  @MpiTest(rules = POLLED_FREE_IS_DEFERRED)
  void polledIsFreed(Rank me, Functions.Origin origin, boolean declaredFirst) {
    Task task = new Functions(me).polled(origin);
    Runnable first = declaredFirst ? task::declare : task::free;
    Runnable second = declaredFirst ? task::free : task::declare;
    if (me.check(
        POLLED_FREE_IS_DEFERRED, () -> frees(task, first), value("early calls of free_fn:", 0))) {
      me.check(POLLED_FREE_IS_DEFERRED, () -> frees(task, second), value("calls of free_fn:", 1));
    }
  }

  @MpiTest(rules = DECLARED_FROM_OUTSIDE, threads = ThreadLevel.MULTIPLE)
  void declaredDuringAWait(
      Rank me, @Only({"WAIT", "WAITANY", "WAITSOME", "WAITALL"}) Completion call) {
    var waiting = new CountDownLatch(1);
    Task task = new Functions(me).polled(Functions.Origin.START).stepping(_ -> waiting.countDown());
    Runnable waiter = me.inAnotherThread(() -> task.ask(call).orThrow());
    me.poll(() -> waiting.getCount() == 0);
    me.check(
        DECLARED_FROM_OUTSIDE,
        () -> {
          task.declare();
          waiter.run();
          return task.request;
        },
        handle(Request.NULL));
  }

  /** Each lap is an exchange with the peer, which only the callbacks start and test. */
  @MpiTest(rules = NEEDS_NO_THREAD)
  void exchangesEndWithNoThread(
      Rank me, Completion call, Functions.Origin origin, @Ints({4, 300_000}) int bytes) {
    int peer = 1 - me.rank();
    var left = new ArrayDeque<Transfer<?>>();
    var receives = new ArrayList<Receive>();
    Task task = new Functions(me).polled(origin);
    task.endingWhen(
        () -> {
          left.removeIf(transfer -> transfer.tryOnce(Completion.TEST));
          if (left.isEmpty() && receives.size() < LAPS) {
            receives.add(me.receive(bytes, peer, TAG).start());
            left.add(receives.getLast());
            left.add(me.send(receives.size(), bytes, peer, TAG).start());
          }
          return left.isEmpty();
        });
    if (me.check(
        NEEDS_NO_THREAD,
        () -> task.await(call).orThrow().hasNews() && task.isDeclared(),
        yes("an operation that has ended", "one that goes on"))) {
      for (int lap = 0; lap < LAPS; lap++) {
        Receive receive = receives.get(lap);
        me.check(NEEDS_NO_THREAD, () -> receive, message(lap + 1, bytes));
      }
    }
  }

  /** The callbacks of one class fail on the states of the other. */
  @MpiTest(rules = CLASS_SHARES_CALLBACKS)
  void classesKeepTheirRequestsApart(Rank me, Completion call) {
    List<Functions> classes = List.of(new Functions(me), new Functions(me));
    List<Task> tasks =
        IntStream.range(0, 6)
            .mapToObj(i -> classes.get(i % 2).polled(Functions.Origin.CLASS).endingAtStep(2))
            .toList();
    for (Task task : tasks) {
      if (!me.check(
          CLASS_SHARES_CALLBACKS, () -> task.during(task::cancel), exactly(Callback.CANCEL))) {
        return;
      }
      me.check(
          CLASS_SHARES_CALLBACKS, () -> task.await(call).orThrow().statusOf(0), task.itsStatus());
      me.check(
          CLASS_SHARES_CALLBACKS, () -> task.count(Callback.FREE), value("calls of free_fn:", 1));
    }
  }

  @MpiTest(rules = CLASS_OUTLIVES_REQUESTS)
  void classIsUsedAgain(Rank me) {
    List<Functions> classes = Stream.generate(() -> new Functions(me)).limit(MANY).toList();
    for (Functions functions : classes) {
      functions.polled(Functions.Origin.CLASS).declare().await(Completion.WAIT).orThrow();
    }
    for (Functions functions : classes) {
      me.check(
          CLASS_OUTLIVES_REQUESTS,
          () -> {
            Task task = functions.polled(Functions.Origin.CLASS).declare();
            return task.itsStatus().isMetBy(task.await(Completion.WAIT).orThrow().statusOf(0));
          },
          yes("the status from the class's query_fn", "another"));
    }
  }

  /** Makes a call whose first step writes its status and ends the task. */
  private static void checkStatuses(Rank me, String rule, Task task, Supplier<Answer> call) {
    var valid = new ArrayList<Boolean>();
    task.stepping(
        status -> {
          valid.add(scribble(me, status));
          task.declare();
        });
    call.get().orThrow();
    if (!valid.isEmpty()) {
      me.check(rule, () -> valid.contains(false), no("a status", "MPI_STATUS_IGNORE"));
    }
  }

  /** Writes to a status, and tells whether there was one. */
  private static boolean scribble(Rank me, Status status) {
    if (Status.IGNORE.equals(status)) {
      return false;
    }
    status.setTag(TAG);
    me.mpi().statusSetElements(status, BYTE, 999);
    return true;
  }

  private static int frees(Task task, Runnable action) {
    return Collections.frequency(task.during(action), Callback.FREE);
  }
}
