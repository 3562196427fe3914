package io.github.mpitck.conformance.grequest;

import static io.github.mpitck.conformance.grequest.GrequestRules.CALLBACK_ORDER;
import static io.github.mpitck.conformance.grequest.GrequestRules.COMPLETE_ONCE_DECLARED;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_AFTER_QUERY;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_NOT_EARLY;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_ONLY_ONCE;
import static io.github.mpitck.conformance.grequest.GrequestRules.FREE_ON_COMPLETION;
import static io.github.mpitck.conformance.grequest.GrequestRules.MIXES_WITH_OTHER_REQUESTS;
import static io.github.mpitck.conformance.grequest.GrequestRules.PENDING_UNTIL_DECLARED;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_BY_UNFINISHED_TESTALL;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_ONLY_WHEN_COMPLETE;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_ON_COMPLETION;
import static io.github.mpitck.conformance.grequest.GrequestRules.QUERY_SETS_STATUS;
import static io.github.mpitck.harness.test.Expect.envelope;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Expect.yes;
import static io.github.mpitck.harness.test.Sizes.SMALL;
import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.Request;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.Completed;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Inspection;
import io.github.mpitck.harness.variant.RequestCall;
import io.github.mpitck.harness.variant.RequestCall.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists with several generalized requests, and with ordinary ones among them. */
final class SharedListTests {
  private static final int TAG = 7;

  /** Every third request is left pending, if the call can return without it. */
  @MpiTest(
      rules = {
        COMPLETE_ONCE_DECLARED,
        PENDING_UNTIL_DECLARED,
        QUERY_ON_COMPLETION,
        QUERY_SETS_STATUS,
        QUERY_ONLY_WHEN_COMPLETE,
        FREE_ON_COMPLETION,
        FREE_AFTER_QUERY,
        FREE_NOT_EARLY,
        FREE_ONLY_ONCE
      })
  void severalInOneList(
      Rank me,
      @Except({"WAIT", "TEST"}) Completion call,
      @Ints({4, 20}) int length,
      boolean ignoring) {
    List<UserOperation> operations = started(me, length);
    List<UserOperation> held =
        IntStream.range(0, length)
            .filter(i -> call.shape() != Shape.ALL && i % 3 == 0)
            .mapToObj(operations::get)
            .toList();
    var declared = new ArrayList<>(operations);
    declared.removeAll(held);
    declared.reversed().forEach(UserOperation::declare);
    boolean sound = true;
    while (sound && !declared.isEmpty()) {
      Answer answer =
          Answer.awaited(me, () -> Answer.of(me, call, requests(operations), ignoring)).orThrow();
      List<UserOperation> reported =
          IntStream.range(0, length)
              .filter(answer.reported()::contains)
              .mapToObj(operations::get)
              .toList();
      sound =
          me.check(
                  PENDING_UNTIL_DECLARED,
                  () -> Collections.disjoint(reported, held),
                  yes(
                      "only requests that were declared complete",
                      "the positions " + answer.reported()))
              && me.check(
                  COMPLETE_ONCE_DECLARED,
                  () -> declared.removeAll(reported),
                  yes("a request that is complete", answer.summary()));
      for (UserOperation operation : sound ? reported : List.<UserOperation>of()) {
        if (me.check(QUERY_ON_COMPLETION, operation::calls, Callback.QUERY.ran()) && !ignoring) {
          me.check(
              QUERY_SETS_STATUS,
              () -> answer.statusOf(operations.indexOf(operation)),
              operation.itsStatus());
        }
        if (me.check(FREE_ON_COMPLETION, operation::calls, Callback.FREE.ran())) {
          me.check(
              FREE_AFTER_QUERY,
              () -> operation.calls().getLast() == Callback.FREE,
              yes("free_fn last", operation.calls().toString()));
          me.check(
              FREE_ONLY_ONCE, () -> operation.count(Callback.FREE), value("calls of free_fn:", 1));
        }
      }
      sound =
          sound
              && me.check(
                  FREE_NOT_EARLY,
                  () -> callsOf(Stream.concat(declared.stream(), held.stream())),
                  Callback.FREE.didNotRun());
    }
    if (sound) {
      me.check(QUERY_ONLY_WHEN_COMPLETE, () -> callsOf(held.stream()), Callback.QUERY.didNotRun());
      held.forEach(operation -> operation.declare().finish());
    }
  }

  @MpiTest(rules = {PENDING_UNTIL_DECLARED, FREE_NOT_EARLY, QUERY_BY_UNFINISHED_TESTALL})
  void testallWithOnePending(Rank me, @Ints({0, 1, 2}) int pending) {
    List<UserOperation> operations = started(me, 3);
    IntStream.range(0, 3).filter(i -> i != pending).forEach(i -> operations.get(i).declare());
    if (me.check(
        PENDING_UNTIL_DECLARED,
        () -> Answer.of(me, Completion.TESTALL, requests(operations)).orThrow().summary(),
        value("the answer", "false"))) {
      List<Callback> calls = callsOf(operations.stream());
      me.check(FREE_NOT_EARLY, () -> calls, Callback.FREE.didNotRun());
      me.observe(
          QUERY_BY_UNFINISHED_TESTALL,
          () -> calls.contains(Callback.QUERY) ? "invoked" : "not invoked");
      operations.get(pending).declare();
      operations.forEach(UserOperation::finish);
    }
  }

  @MpiTest(rules = CALLBACK_ORDER)
  void orderOfCallbacks(
      Rank me, @Only({"WAITALL", "TESTALL", "WAITSOME", "TESTSOME"}) Completion call) {
    List<UserOperation> operations = started(me, 3);
    var freed = new ArrayList<UserOperation>();
    operations
        .reversed()
        .forEach(operation -> operation.doing(Callback.FREE, () -> freed.add(operation)).declare());
    Answer.awaited(me, () -> Answer.of(me, call, requests(operations))).orThrow();
    operations.forEach(UserOperation::finish);
    me.observe(
        CALLBACK_ORDER, () -> freed.equals(operations) ? "order of the list" : "another order");
  }

  /** Each kind completes while one of the other kind is pending, unless the call needs them all. */
  @MpiTest(rules = MIXES_WITH_OTHER_REQUESTS)
  void mixedWithReceives(
      Rank me,
      @Except({"WAIT", "TEST"}) Completion call,
      @Except("BLOCKING") Form form,
      boolean messageFirst) {
    mixed(me, call, form, messageFirst);
  }

  @MpiTest(rules = MIXES_WITH_OTHER_REQUESTS)
  void mixedListIsInspected(Rank me, @Except("GET_STATUS") Inspection call, boolean messageFirst) {
    Answer.require(me, call);
    mixed(me, call, Form.NONBLOCKING, messageFirst);
  }

  private static void mixed(Rank me, RequestCall call, Form form, boolean messageFirst) {
    var receive = me.receive(SMALL, 1, TAG).as(form);
    var operation = new UserOperation(me).numbered(5);
    List<Request> requests = List.of(Answer.nullVariable(), receive.request(), operation.request());
    Map<Integer, Expectation<Completed>> statuses =
        Map.of(1, envelope(1, TAG, SMALL), 2, operation.itsStatus());
    if (me.is(0)) {
      receive.start();
      operation.start();
    }
    List<Integer> order = messageFirst ? List.of(1, 2) : List.of(2, 1);
    for (List<Integer> round :
        call.shape() == Shape.ALL
            ? List.of(order)
            : List.of(order.subList(0, 1), order.subList(1, 2))) {
      me.sync();
      if (me.is(1)) {
        if (round.contains(1)) {
          me.send(1, SMALL, 0, TAG).run();
        }
        continue;
      }
      if (round.contains(2)) {
        operation.declare();
      }
      var answers = new ArrayList<Answer>();
      List<Integer> expected = call.shape() == Shape.ALL ? List.of(0, 1, 2) : round;
      Supplier<List<Integer>> reported =
          () -> {
            answers.add(Answer.awaited(me, () -> Answer.of(me, call, requests)).orThrow());
            return answers.getFirst().reported();
          };
      if (me.check(MIXES_WITH_OTHER_REQUESTS, reported, value("the positions", expected))) {
        for (int position : round) {
          me.check(
              MIXES_WITH_OTHER_REQUESTS,
              () -> answers.getFirst().statusOf(position),
              requireNonNull(statuses.get(position)));
          me.mpi().await(requests.get(position), me.status());
        }
      }
    }
  }

  private static List<UserOperation> started(Rank me, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> new UserOperation(me).numbered(i).start())
        .toList();
  }

  private static List<Request> requests(List<UserOperation> operations) {
    return operations.stream().map(UserOperation::request).toList();
  }

  private static List<Callback> callsOf(Stream<UserOperation> operations) {
    return operations.flatMap(operation -> operation.calls().stream()).toList();
  }
}
