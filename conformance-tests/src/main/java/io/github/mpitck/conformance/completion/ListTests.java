package io.github.mpitck.conformance.completion;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.conformance.completion.CompletionRules.ALL_COMPLETES_LIST;
import static io.github.mpitck.conformance.completion.CompletionRules.ALL_STATUSES;
import static io.github.mpitck.conformance.completion.CompletionRules.ANY_CHOICE;
import static io.github.mpitck.conformance.completion.CompletionRules.ANY_FINDS_ENABLED;
import static io.github.mpitck.conformance.completion.CompletionRules.ANY_INDEX;
import static io.github.mpitck.conformance.completion.CompletionRules.ANY_STATUS;
import static io.github.mpitck.conformance.completion.CompletionRules.COUNT_BOUNDS_LIST;
import static io.github.mpitck.conformance.completion.CompletionRules.DATA_IN_PLACE;
import static io.github.mpitck.conformance.completion.CompletionRules.HANDLE_NULLED;
import static io.github.mpitck.conformance.completion.CompletionRules.OTHERS_UNTOUCHED;
import static io.github.mpitck.conformance.completion.CompletionRules.PERSISTENT_MADE_INACTIVE;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_FINDS_ENABLED;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_HARVEST;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_INDICES;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_IS_FAIR;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_STATUSES;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.yes;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.RequestCall.Shape;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lists in which some or all of the operations can complete. The lengths lie on both sides of those
 * at which libraries switch from a fixed array or a bit mask to something else.
 */
final class ListTests {
  private static final int LONG = 1100;
  private static final int RIVALS = 20;
  private static final int RIVAL_TAG = 500;

  /** The order in which rank 1 lets the operations of a list complete. */
  enum Order {
    BEFOREHAND,
    FORWARD,
    BACKWARD
  }

  @MpiTest(
      rules = {
        ANY_FINDS_ENABLED,
        ANY_INDEX,
        ANY_STATUS,
        DATA_IN_PLACE,
        HANDLE_NULLED,
        PERSISTENT_MADE_INACTIVE,
        OTHERS_UNTOUCHED
      })
  void anyOfList(
      Rank me,
      @Only({"WAITANY", "TESTANY"}) Completion call,
      Mix mix,
      @Ints({2, 5, 20, 70}) int length) {
    Rounds.run(me, new RequestList(me, mix.of(length)), call, ANY_FINDS_ENABLED);
  }

  @MpiTest(
      rules = {
        SOME_FINDS_ENABLED,
        SOME_INDICES,
        SOME_STATUSES,
        DATA_IN_PLACE,
        HANDLE_NULLED,
        PERSISTENT_MADE_INACTIVE,
        OTHERS_UNTOUCHED
      })
  void someOfList(
      Rank me,
      @Only({"WAITSOME", "TESTSOME"}) Completion call,
      Mix mix,
      @Ints({2, 5, 20, 70}) int length) {
    Rounds.run(me, new RequestList(me, mix.of(length)), call, SOME_FINDS_ENABLED);
  }

  @MpiTest(
      rules = {
        ALL_COMPLETES_LIST,
        ALL_STATUSES,
        DATA_IN_PLACE,
        HANDLE_NULLED,
        PERSISTENT_MADE_INACTIVE
      })
  void allOfList(
      Rank me,
      @Only({"WAITALL", "TESTALL"}) Completion call,
      Mix mix,
      Order order,
      @Ints({3, 70}) int length) {
    var list = new RequestList(me, mix.of(length));
    List<Slot> held = list.where(Slot::isHeld);
    switch (order) {
      case BEFOREHAND -> list.settle(held);
      case FORWARD -> list.release(held);
      case BACKWARD -> list.release(held.reversed());
    }
    new Audit(me, list, call).drain(ALL_COMPLETES_LIST);
    list.finish();
  }

  /** Most of it is null, as in a server's table of clients. That keeps the test cheap. */
  @MpiTest(
      rules = {
        ANY_FINDS_ENABLED,
        SOME_FINDS_ENABLED,
        ALL_COMPLETES_LIST,
        ANY_INDEX,
        SOME_INDICES,
        ANY_STATUS,
        SOME_STATUSES,
        ALL_STATUSES,
        DATA_IN_PLACE,
        HANDLE_NULLED,
        PERSISTENT_MADE_INACTIVE,
        OTHERS_UNTOUCHED
      })
  void longList(Rank me, @Except({"WAIT", "TEST"}) Completion call) {
    var list =
        new RequestList(
            me,
            IntStream.rangeClosed(1, LONG)
                .mapToObj(i -> i % 100 == 0 ? Kind.RECEIVE : Kind.NULL)
                .toList());
    new Audit(me, list.settled(), call).drain(findsRule(call));
    list.finish();
  }

  /** Libraries often give every send that is already over the same handle. */
  @MpiTest(
      rules = {
        ANY_FINDS_ENABLED,
        SOME_FINDS_ENABLED,
        ALL_COMPLETES_LIST,
        ANY_INDEX,
        SOME_INDICES,
        ANY_STATUS,
        SOME_STATUSES,
        ALL_STATUSES,
        DATA_IN_PLACE,
        HANDLE_NULLED,
        PERSISTENT_MADE_INACTIVE,
        OTHERS_UNTOUCHED
      })
  void listThatIsOverAtOnce(Rank me, @Except({"WAIT", "TEST"}) Completion call) {
    var list =
        new RequestList(
            me,
            Kind.SEND,
            Kind.SEND,
            Kind.RECEIVE_FROM_NOBODY,
            Kind.MATCHED_RECEIVE,
            Kind.BSEND,
            Kind.SEND_TO_NOBODY,
            Kind.RECEIVE_FROM_NOBODY,
            Kind.PERSISTENT_SEND,
            Kind.RSEND);
    new Audit(me, list, call).drain(findsRule(call));
    list.finish();
  }

  /** What lies beyond the count is complete already, so a call that looks there will take it. */
  @MpiTest(rules = COUNT_BOUNDS_LIST)
  void requestsBeyondTheCount(
      Rank me, @Except({"WAIT", "TEST"}) Completion call, @Ints({0, 1, 3}) int count) {
    var list = new RequestList(me, Mix.RECEIVES.of(count + 2));
    list.settle(list.where(slot -> slot.position >= count));
    list.release(list.where(Slot::isHeld));
    if (me.is(0)) {
      Answer answer = Answer.awaited(me, () -> Answer.withCount(me, call, list.requests(), count));
      list.retire(answer);
      me.check(
          COUNT_BOUNDS_LIST,
          () -> list.where(slot -> slot.position >= count && !slot.hasItsHandle()),
          RequestList.none("completed beyond the count"));
      me.check(
          COUNT_BOUNDS_LIST,
          answer::wroteBeyondCount,
          no("arrays untouched beyond the count", "a status or index written there"));
    }
    list.finish();
  }

  @MpiTest(rules = {ANY_CHOICE, SOME_HARVEST})
  void severalCanComplete(
      Rank me, @Only({"WAITANY", "TESTANY", "WAITSOME", "TESTSOME"}) Completion call) {
    var list = new RequestList(me, Mix.RECEIVES.of(3)).settled();
    if (me.is(0)) {
      Answer answer = list.await(call, false).orThrow();
      List<Integer> reported = answer.reported();
      list.retire(answer);
      if (call.shape() == Shape.SOME) {
        me.observe(SOME_HARVEST, () -> reported.size() == list.size() ? "all at once" : "a part");
      } else {
        me.observe(
            ANY_CHOICE,
            () -> reported.contains(0) ? "first" : reported.contains(2) ? "last" : "another");
      }
    }
    list.finish();
  }

  /**
   * Rivals that are always ready stand before or after the one request that matters. A call that
   * makes progress only when it finds nothing complete starves it too.
   */
  @MpiTest(rules = SOME_IS_FAIR)
  void busyRivalsStarveNobody(
      Rank me,
      Mpi mpi,
      @Only({"WAITSOME", "TESTSOME"}) Completion call,
      @Only({"RECEIVE", "PERSISTENT_SSEND"}) Kind kind,
      @Ints({0, RIVALS}) int position) {
    var list = new RequestList(me, kind);
    list.releaseUnseen(List.of(list.get(0)));
    if (me.is(0)) {
      List<Request> rivals = Stream.generate(Answer::nullVariable).limit(RIVALS).toList();
      var requests = new ArrayList<>(rivals);
      requests.add(position, list.get(0).request());
      MemorySegment nothing = me.poisoned(1);
      BooleanSupplier served =
          () -> {
            for (Request rival : rivals) {
              if (rival.isNull()) {
                rival.assign(mpi.irecv(nothing, 0, BYTE, 0, RIVAL_TAG, me.comm()));
                mpi.send(nothing, 0, BYTE, 0, RIVAL_TAG, me.comm());
              }
            }
            return Answer.of(me, call, requests).orThrow().reported().contains(position)
                || list.get(0).request().isNull();
          };
      me.check(
          SOME_IS_FAIR,
          () -> me.eventually(served),
          yes("the request is reported", "only its rivals ever are"));
      rivals.forEach(rival -> mpi.await(rival, me.status()));
    }
    list.finish();
  }

  private static String findsRule(Completion call) {
    return call.shape() == Shape.ANY
        ? ANY_FINDS_ENABLED
        : call.shape() == Shape.ALL ? ALL_COMPLETES_LIST : SOME_FINDS_ENABLED;
  }
}
