package io.github.mpitck.conformance.xrequest;

import static io.github.mpitck.conformance.xrequest.Functions.requests;
import static io.github.mpitck.conformance.xrequest.XrequestRules.CALLBACK_BLOCKS_NO_OTHER_THREAD;
import static io.github.mpitck.conformance.xrequest.XrequestRules.DRIVEN_ONLY_WHEN_PASSED;
import static io.github.mpitck.conformance.xrequest.XrequestRules.DRIVEN_ON_CALLERS_THREAD;
import static io.github.mpitck.conformance.xrequest.XrequestRules.INSPECTION_POLLS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.NO_WAIT_FN_WHERE_IT_MAY_STALL;
import static io.github.mpitck.conformance.xrequest.XrequestRules.POLLS_EXACTLY_ONCE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.PROGRESS_BETWEEN_POLLS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.TEST_POLLS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.WAITALL_ONE_BY_ONE;
import static io.github.mpitck.conformance.xrequest.XrequestRules.WAITALL_REPEATS_WAIT_FN;
import static io.github.mpitck.conformance.xrequest.XrequestRules.WAIT_ONLY_POLLS;
import static io.github.mpitck.conformance.xrequest.XrequestRules.WAIT_POLLS;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Expect.yes;
import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Inspection;
import io.github.mpitck.harness.variant.RequestCall;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which calls run {@code poll_fn} and {@code wait_fn}, and how. Both ranks do alike. */
final class PollingTests {
  private static final int TAG = 7;
  private static final int STEPS = 4;

  @MpiTest(rules = {TEST_POLLS, NO_WAIT_FN_WHERE_IT_MAY_STALL})
  void testsPoll(
      Rank me,
      @Only({"TEST", "TESTANY", "TESTALL", "TESTSOME"}) Completion call,
      Functions.Origin origin,
      boolean ignoring) {
    checkPolls(me, TEST_POLLS, call, origin, ignoring);
  }

  @MpiTest(rules = {INSPECTION_POLLS, NO_WAIT_FN_WHERE_IT_MAY_STALL})
  void inspectionsPoll(Rank me, Inspection call, Functions.Origin origin, boolean ignoring) {
    checkPolls(me, INSPECTION_POLLS, call, origin, ignoring);
  }

  @MpiTest(rules = POLLS_EXACTLY_ONCE)
  void pollsAreCounted(
      Rank me, @Except({"WAIT", "WAITANY", "WAITSOME", "WAITALL"}) Call call, boolean declared) {
    List<Task> tasks = listFor(call.made, new Functions(me), Functions.Origin.START);
    if (declared) {
      tasks.forEach(Task::declare);
    }
    Answer.of(me, call.made, requests(tasks)).orThrow();
    tasks.forEach(task -> me.check(POLLS_EXACTLY_ONCE, task::steps, value("polls:", 1)));
  }

  /** In a list, only the request at one position ever ends. */
  @MpiTest(rules = {WAIT_POLLS, NO_WAIT_FN_WHERE_IT_MAY_STALL, WAIT_ONLY_POLLS})
  void waitsPoll(
      Rank me,
      @Only({"WAIT", "WAITANY", "WAITSOME"}) Completion call,
      Functions.Origin origin,
      boolean last,
      boolean ignoring) {
    List<Task> tasks = listFor(call, new Functions(me), origin);
    int position = last ? tasks.size() - 1 : 0;
    Task ending = tasks.get(position).endingAtStep(STEPS);
    me.check(
        WAIT_POLLS,
        () -> Answer.of(me, call, requests(tasks), ignoring).orThrow().reported(),
        value("the positions", List.of(position)));
    me.check(
        WAIT_POLLS, ending::isDeclared, yes("an operation that has ended", "one that goes on"));
    checkNoWaitFn(
        me, call == Completion.WAIT ? WAIT_ONLY_POLLS : NO_WAIT_FN_WHERE_IT_MAY_STALL, tasks);
  }

  /** The message is sent only when the wait has polled for a while. */
  @MpiTest(rules = WAIT_POLLS)
  void messageEndsAPollingWait(Rank me, @Only({"WAITANY", "WAITSOME"}) Completion call) {
    Send send = me.send(1, 4, me.rank(), TAG);
    Receive receive = me.receive(4, me.rank(), TAG).start();
    Task endless = new Functions(me).polled(Functions.Origin.START);
    endless.stepping(
        _ -> {
          if (endless.steps() == STEPS) {
            send.start();
          }
        });
    me.check(
        WAIT_POLLS,
        () -> Answer.of(me, call, List.of(endless.request, receive.request())).orThrow().reported(),
        value("the positions", List.of(1)));
    send.finish();
    receive.await();
  }

  @MpiTest(rules = {WAITALL_REPEATS_WAIT_FN, WAITALL_ONE_BY_ONE})
  void waitallWaits(Rank me, Functions.Origin origin, boolean mixed, boolean ignoring) {
    var functions = new Functions(me);
    List<Task> tasks = listFor(Completion.WAITALL, functions, origin);
    tasks.forEach(task -> task.endingAtStep(STEPS));
    var list = new ArrayList<>(requests(tasks.reversed()));
    if (mixed) {
      list.add(0, me.receive(4, 1 - me.rank(), TAG).start().request());
      list.add(2, Answer.nullVariable());
      list.add(me.send(1, 4, 1 - me.rank(), TAG).start().request());
    }
    me.check(
        WAITALL_REPEATS_WAIT_FN, () -> Answer.of(me, Completion.WAITALL, list, ignoring).orThrow());
    for (Task task : tasks) {
      me.check(
          WAITALL_REPEATS_WAIT_FN,
          () -> task.isDeclared() && task.count(Callback.WAIT) > 0 && task.request.isNull(),
          yes("a request that wait_fn has brought to its end", "the callbacks " + task.log()));
      me.check(WAITALL_ONE_BY_ONE, () -> task.count(Callback.POLL), value("polls:", 0));
    }
    List<Functions.Waited> expected =
        Stream.of(3, 2, 1)
            .flatMap(
                number ->
                    Collections.nCopies(STEPS, new Functions.Waited(1, List.of(number), 0))
                        .stream())
            .toList();
    me.check(WAITALL_ONE_BY_ONE, () -> functions.waits, value("the calls", expected));
  }

  @MpiTest(rules = DRIVEN_ONLY_WHEN_PASSED)
  void bystanderIsLeftAlone(Rank me, Call call, Functions.Origin origin) {
    Functions functions = Functions.requiring(me, call.made);
    Task bystander = functions.polled(origin);
    me.check(DRIVEN_ONLY_WHEN_PASSED, bystander::steps, value("steps:", 0));
    // A library might start to poll a request once it has seen it in a test.
    bystander.ask(Completion.TEST).orThrow();
    int own = bystander.steps();
    functions.polled(origin).endingAtStep(STEPS).ask(call.made).orThrow();
    Receive receive = me.receive(4, 1 - me.rank(), TAG).start();
    me.send(1, 4, 1 - me.rank(), TAG).run();
    Answer.awaited(me, () -> Answer.of(me, call.made, List.of(receive.request()))).orThrow();
    receive.await();
    me.sync();
    bystander.cancel();
    bystander.declare().free();
    me.check(DRIVEN_ONLY_WHEN_PASSED, bystander::steps, value("steps:", own));
  }

  @MpiTest(rules = DRIVEN_ON_CALLERS_THREAD, threads = ThreadLevel.MULTIPLE)
  void stepsRunOnTheCaller(Rank me, Call call) {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Task task = Functions.requiring(me, call.made).polled(Functions.Origin.START);
    task.endingWhen(() -> !threads.add(Thread.currentThread()));
    var caller = new AtomicReference<Thread>();
    me.inAnotherThread(
            () -> {
              caller.set(Thread.currentThread());
              task.ask(call.made).orThrow();
            })
        .run();
    if (!threads.isEmpty()) {
      me.check(
          DRIVEN_ON_CALLERS_THREAD,
          () -> threads.equals(Set.of(requireNonNull(caller.get()))),
          yes("only the calling thread", "another thread"));
    }
  }

  /** A call from the step would itself make progress, so the step watches the buffer instead. */
  @MpiTest(rules = PROGRESS_BETWEEN_POLLS)
  void messageMovesDuringAWait(
      Rank me,
      @Only({"WAIT", "WAITANY", "WAITSOME", "WAITALL"}) Completion call,
      @Ints({4, 100_000}) int bytes) {
    Receive receive = me.receive(bytes, me.rank(), TAG).start();
    Send send = me.send(1, bytes, me.rank(), TAG);
    var sent = new AtomicBoolean();
    Task task = new Functions(me).polled(Functions.Origin.START);
    task.endingWhen(
        () -> {
          if (!sent.getAndSet(true)) {
            send.start();
          }
          return message(1, bytes).isMetBy(receive);
        });
    me.check(PROGRESS_BETWEEN_POLLS, () -> task.ask(call).orThrow());
    send.finish();
    receive.await();
  }

  @MpiTest(rules = CALLBACK_BLOCKS_NO_OTHER_THREAD, threads = ThreadLevel.MULTIPLE)
  void stepWaitsForAnotherThread(Rank me, Call call) {
    Task task = new Functions(me).polled(Functions.Origin.START);
    task.stepping(_ -> me.inAnotherThread(task::declare).run());
    me.check(CALLBACK_BLOCKS_NO_OTHER_THREAD, () -> task.await(call.made).orThrow());
  }

  /** Three endless requests, or one if the call takes no more. */
  private static List<Task> listFor(
      RequestCall call, Functions functions, Functions.Origin origin) {
    int length = call.shape() == RequestCall.Shape.ONE ? 1 : 3;
    return Stream.generate(() -> functions.polled(origin)).limit(length).toList();
  }

  private static void checkPolls(
      Rank me, String rule, RequestCall call, Functions.Origin origin, boolean ignoring) {
    List<Task> tasks = listFor(call, Functions.requiring(me, call), origin);
    Supplier<Answer> ask = () -> Answer.of(me, call, requests(tasks), ignoring).orThrow();
    boolean polls = true;
    for (int round = 0; polls && round < STEPS; round++) {
      List<Integer> before = tasks.stream().map(task -> task.count(Callback.POLL)).toList();
      polls =
          me.check(
              rule,
              () -> {
                var _ = ask.get();
                return IntStream.range(0, tasks.size())
                    .filter(i -> tasks.get(i).count(Callback.POLL) == before.get(i))
                    .boxed()
                    .toList();
              },
              value("positions not polled:", List.<Integer>of()));
    }
    if (polls) {
      tasks.forEach(task -> task.endingAtStep(0));
      me.check(
          rule, () -> me.eventually(() -> ask.get().hasNews()), yes("a complete request", "none"));
    }
    checkNoWaitFn(me, NO_WAIT_FN_WHERE_IT_MAY_STALL, tasks);
  }

  private static void checkNoWaitFn(Rank me, String rule, List<Task> tasks) {
    me.check(
        rule,
        () -> tasks.stream().mapToInt(task -> task.count(Callback.WAIT)).sum(),
        value("calls of wait_fn:", 0));
  }
}
