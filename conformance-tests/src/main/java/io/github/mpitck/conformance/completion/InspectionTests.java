package io.github.mpitck.conformance.completion;

import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_GIVES_STATUS;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_INDICES;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_KEEPS_REQUEST;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_MAKES_PROGRESS;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_SEES_COMPLETION;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_SOME_IS_FAIR;
import static io.github.mpitck.harness.test.Expect.yes;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Inspection;
import io.github.mpitck.harness.variant.RequestCall.Shape;
import java.util.HashSet;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Rank 0 looks at requests that can complete, with the calls that leave them as they are. */
final class InspectionTests {
  @MpiTest(
      rules = {
        GET_STATUS_SEES_COMPLETION,
        GET_STATUS_GIVES_STATUS,
        GET_STATUS_KEEPS_REQUEST,
        GET_STATUS_INDICES
      })
  void inspectedRequestOfEveryKind(
      Rank me,
      Inspection call,
      @Except({
            "RECEIVE_ON_WORLD",
            "OVERFLOW",
            "PERSISTENT_OVERFLOW",
            "NULL",
            "UNSTARTED_RECEIVE",
            "UNSTARTED_SEND",
            "FINISHED_RECEIVE",
            "FINISHED_SEND"
          })
          Kind kind) {
    Answer.require(me, call);
    var list = new RequestList(me, kind);
    list.release(list.where(Slot::isHeld));
    new Audit(me, list, call).drain(GET_STATUS_SEES_COMPLETION);
    list.finish();
  }

  @MpiTest(
      rules = {
        GET_STATUS_SEES_COMPLETION,
        GET_STATUS_GIVES_STATUS,
        GET_STATUS_KEEPS_REQUEST,
        GET_STATUS_INDICES
      })
  void inspectedList(
      Rank me, @Except("GET_STATUS") Inspection call, Mix mix, @Ints({2, 5, 70}) int length) {
    Answer.require(me, call);
    var list = new RequestList(me, mix.of(length));
    if (call.shape() == Shape.ALL) {
      list.release(list.where(Slot::isHeld).reversed());
      new Audit(me, list, call).drain(GET_STATUS_SEES_COMPLETION);
      list.finish();
    } else {
      Rounds.run(me, list, call, GET_STATUS_SEES_COMPLETION);
    }
  }

  /** Layers of software may each ask for the status before one of them completes the request. */
  @MpiTest(rules = GET_STATUS_KEEPS_REQUEST)
  void askedAgainThenCompleted(
      Rank me,
      Inspection call,
      @Only({"RECEIVE", "PERSISTENT_RECEIVE"}) Kind kind,
      Completion last) {
    Answer.require(me, call);
    var list = new RequestList(me, kind).settled();
    Slot slot = list.get(0);
    if (me.is(0) && describes(list.await(call, false), slot)) {
      var same = yes("the same request and status as before", "another answer");
      me.check(GET_STATUS_KEEPS_REQUEST, () -> describes(list.ask(call), slot), same);
      me.check(GET_STATUS_KEEPS_REQUEST, () -> describes(list.await(last, false), slot), same);
      slot.retire();
    }
    list.finish();
  }

  @MpiTest(rules = GET_STATUS_MAKES_PROGRESS)
  void inspectionAloneMakesProgress(
      Rank me,
      Inspection call,
      @Only({"RECEIVE", "PERSISTENT_RECEIVE", "SSEND"}) Kind kind,
      @Sizes({SMALL, 1_000_003}) int bytes) {
    var list = new RequestList(me, List.of(kind), bytes);
    list.releaseUnseen(List.of(list.get(0)));
    if (me.is(0)) {
      me.check(
          GET_STATUS_MAKES_PROGRESS,
          () -> me.eventually(() -> list.ask(call).orThrow().hasNews()),
          yes("completion", "an operation that stays pending"));
    }
    list.finish();
  }

  /** Nothing is completed meanwhile, so the others stay in the way. */
  @MpiTest(rules = GET_STATUS_SOME_IS_FAIR)
  void completeRequestsHideNoOther(
      Rank me, @Only({"RECEIVES", "ACTIVE"}) Mix mix, @Ints({2, 70}) int length) {
    Inspection call = Inspection.GET_STATUS_SOME;
    var list = new RequestList(me, mix.of(length));
    Slot late = list.get(length / 2);
    list.settle(list.where(slot -> !slot.equals(late)));
    list.releaseUnseen(List.of(late));
    if (me.is(0)) {
      var seen = new HashSet<Integer>();
      BooleanSupplier allSeen =
          () -> {
            seen.addAll(list.ask(call).orThrow().reported());
            return seen.size() >= length;
          };
      me.check(
          GET_STATUS_SOME_IS_FAIR,
          () -> me.eventually(allSeen),
          yes("every request is reported", "some never are"));
    }
    list.finish();
  }

  private static boolean describes(Answer answer, Slot slot) {
    return answer.orThrow().reported().equals(List.of(0))
        && slot.itsStatus().isMetBy(answer.statusOf(0));
  }
}
