package io.github.mpitck.conformance.completion;

import static io.github.mpitck.conformance.completion.CompletionRules.ALL_NONE_ACTIVE;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_NONE_ACTIVE;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_ON_IDLE;
import static io.github.mpitck.conformance.completion.CompletionRules.IDLE_HANDLE_UNCHANGED;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_NONE_ACTIVE;
import static io.github.mpitck.conformance.completion.CompletionRules.TESTANY_NONE_ACTIVE;
import static io.github.mpitck.conformance.completion.CompletionRules.TEST_ON_IDLE;
import static io.github.mpitck.conformance.completion.CompletionRules.WAITANY_NONE_ACTIVE;
import static io.github.mpitck.conformance.completion.CompletionRules.WAIT_ON_IDLE;
import static io.github.mpitck.harness.test.Expect.value;

import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Inspection;
import io.github.mpitck.harness.variant.RequestCall;
import io.github.mpitck.harness.variant.RequestCall.Shape;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Rank 0 passes no active request at all. What the empty status holds is another area's matter. */
final class IdleTests {
  /** Lists without an active request. */
  enum Idle {
    EMPTY,
    NULL,
    INACTIVE,
    MIXED,
    LONG;

    List<Kind> kinds() {
      List<Kind> inactive =
          List.of(
              Kind.FINISHED_RECEIVE,
              Kind.UNSTARTED_SEND,
              Kind.UNSTARTED_RECEIVE,
              Kind.FINISHED_SEND);
      return switch (this) {
        case EMPTY -> List.of();
        case NULL -> List.of(Kind.NULL);
        case INACTIVE -> inactive;
        case MIXED -> List.of(Kind.NULL, Kind.FINISHED_RECEIVE, Kind.NULL, Kind.UNSTARTED_SEND);
        case LONG ->
            Stream.concat(Collections.nCopies(70, Kind.NULL).stream(), inactive.stream()).toList();
      };
    }
  }

  @MpiTest(rules = {WAIT_ON_IDLE, TEST_ON_IDLE, IDLE_HANDLE_UNCHANGED})
  void idleHandle(
      Rank me,
      @Only({"WAIT", "TEST"}) Completion call,
      @Only({"NULL", "UNSTARTED_RECEIVE", "UNSTARTED_SEND", "FINISHED_RECEIVE", "FINISHED_SEND"})
          Kind kind,
      boolean ignoring) {
    answersAtOnce(me, call.waits() ? WAIT_ON_IDLE : TEST_ON_IDLE, call, List.of(kind), ignoring);
  }

  @MpiTest(rules = {GET_STATUS_ON_IDLE, IDLE_HANDLE_UNCHANGED})
  void idleHandleIsInspected(
      Rank me,
      @Only({"NULL", "UNSTARTED_RECEIVE", "UNSTARTED_SEND", "FINISHED_RECEIVE", "FINISHED_SEND"})
          Kind kind,
      boolean ignoring) {
    answersAtOnce(me, GET_STATUS_ON_IDLE, Inspection.GET_STATUS, List.of(kind), ignoring);
  }

  @MpiTest(
      rules = {
        WAITANY_NONE_ACTIVE,
        TESTANY_NONE_ACTIVE,
        ALL_NONE_ACTIVE,
        SOME_NONE_ACTIVE,
        IDLE_HANDLE_UNCHANGED
      })
  void idleList(Rank me, @Except({"WAIT", "TEST"}) Completion call, Idle list, boolean ignoring) {
    String ofAny = call.waits() ? WAITANY_NONE_ACTIVE : TESTANY_NONE_ACTIVE;
    String ofArray = call.shape() == Shape.ALL ? ALL_NONE_ACTIVE : SOME_NONE_ACTIVE;
    answersAtOnce(me, call.shape() == Shape.ANY ? ofAny : ofArray, call, list.kinds(), ignoring);
  }

  @MpiTest(rules = {GET_STATUS_NONE_ACTIVE, IDLE_HANDLE_UNCHANGED})
  void idleListIsInspected(
      Rank me, @Except("GET_STATUS") Inspection call, Idle list, boolean ignoring) {
    Answer.require(me, call);
    answersAtOnce(me, GET_STATUS_NONE_ACTIVE, call, list.kinds(), ignoring);
  }

  @MpiTest(rules = IDLE_HANDLE_UNCHANGED)
  void idleHandlesAmongActiveOnes(Rank me, @Except({"WAIT", "TEST"}) Completion call) {
    var list = new RequestList(me, Mix.WITH_IDLE.of(12)).settled();
    if (me.is(0)) {
      list.retire(list.await(call, false).orThrow());
      checkUnchanged(me, list);
    }
    list.finish();
  }

  private static void answersAtOnce(
      Rank me, String rule, RequestCall call, List<Kind> kinds, boolean ignoring) {
    var list = new RequestList(me, kinds);
    String expected =
        switch (call.shape()) {
          case ONE, ALL -> call.waits() ? "a return" : "true";
          case ANY -> (call.waits() ? "" : "true, ") + "index MPI_UNDEFINED";
          case SOME -> "count MPI_UNDEFINED";
        };
    if (me.is(0)) {
      me.check(
          rule,
          () -> Answer.of(me, call, list.requests(), ignoring).orThrow().summary(),
          value("the answer", expected));
      if (call.completes()) {
        checkUnchanged(me, list);
      }
    }
    list.finish();
  }

  private static void checkUnchanged(Rank me, RequestList list) {
    me.check(
        IDLE_HANDLE_UNCHANGED,
        () -> list.where(slot -> slot.kind.isIdle() && !slot.hasItsHandle()),
        RequestList.none("changed"));
  }
}
