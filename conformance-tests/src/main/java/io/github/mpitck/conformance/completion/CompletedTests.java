package io.github.mpitck.conformance.completion;

import static io.github.mpitck.conformance.completion.CompletionRules.ALL_STATUSES;
import static io.github.mpitck.conformance.completion.CompletionRules.ANY_INDEX;
import static io.github.mpitck.conformance.completion.CompletionRules.ANY_STATUS;
import static io.github.mpitck.conformance.completion.CompletionRules.COMPLETES_EVERY_KIND;
import static io.github.mpitck.conformance.completion.CompletionRules.DATA_IN_PLACE;
import static io.github.mpitck.conformance.completion.CompletionRules.HANDLE_NULLED;
import static io.github.mpitck.conformance.completion.CompletionRules.OTHERS_UNTOUCHED;
import static io.github.mpitck.conformance.completion.CompletionRules.PERSISTENT_MADE_INACTIVE;
import static io.github.mpitck.conformance.completion.CompletionRules.SINGLE_STATUS;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_INDICES;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_STATUSES;
import static io.github.mpitck.conformance.completion.CompletionRules.STATUS_MAY_BE_IGNORED;
import static io.github.mpitck.harness.test.Expect.yes;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;

import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Inspection;
import io.github.mpitck.harness.variant.RequestCall;
import io.github.mpitck.harness.variant.RequestCall.Shape;
import java.util.List;

/** One request of rank 0 can complete, and each of the eight calls completes it. */
final class CompletedTests {
  @MpiTest(
      rules = {
        COMPLETES_EVERY_KIND,
        DATA_IN_PLACE,
        HANDLE_NULLED,
        PERSISTENT_MADE_INACTIVE,
        OTHERS_UNTOUCHED,
        SINGLE_STATUS,
        ANY_INDEX,
        ANY_STATUS,
        ALL_STATUSES,
        SOME_INDICES,
        SOME_STATUSES
      })
  void requestOfEveryKind(
      Rank me,
      Completion call,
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
    var list = new RequestList(me, kind);
    list.release(list.where(Slot::isHeld));
    new Audit(me, list, call).drain(COMPLETES_EVERY_KIND);
    list.finish();
  }

  /** The call is under way while the data come, and the buffer is read the moment that it ends. */
  @MpiTest(rules = DATA_IN_PLACE)
  void largeMessageIsWhole(
      Rank me,
      Completion call,
      @Only({"RECEIVE", "PERSISTENT_RECEIVE"}) Kind kind,
      @Sizes({MEDIUM, 1_000_003}) int bytes) {
    var list = new RequestList(me, List.of(kind), bytes);
    Slot slot = list.get(0);
    list.release(List.of(slot));
    if (me.is(0)) {
      list.retire(list.await(call, false).orThrow());
      me.check(DATA_IN_PLACE, slot::transfer, slot.itsMessage());
    }
    list.finish();
  }

  /** Only an active request has an index, which shows the state of a send as well. */
  @MpiTest(rules = PERSISTENT_MADE_INACTIVE)
  void persistentRequestIsInactive(
      Rank me,
      Completion call,
      @Only({"PERSISTENT_RECEIVE", "PERSISTENT_SSEND", "PERSISTENT_SEND"}) Kind kind,
      boolean ignoring) {
    var list = new RequestList(me, kind).settled();
    if (me.is(0)) {
      list.retire(list.await(call, ignoring).orThrow());
      // One witness would accuse this rule of its own faults.
      me.check(
          PERSISTENT_MADE_INACTIVE,
          () ->
              list.ask(Completion.TESTANY).reported().isEmpty()
                  || list.ask(Completion.TESTSOME).reported().isEmpty(),
          yes("an inactive request", "one that is reported again"));
    }
    list.finish();
  }

  @MpiTest(rules = STATUS_MAY_BE_IGNORED)
  void ignoredStatuses(Rank me, Completion call, Mix mix, @Ints({1, 20}) int length) {
    ignoring(me, call, mix, length);
  }

  @MpiTest(rules = STATUS_MAY_BE_IGNORED)
  void ignoredStatusesOfInspection(Rank me, Inspection call, Mix mix) {
    Answer.require(me, call);
    ignoring(me, call, mix, 7);
  }

  private static void ignoring(Rank me, RequestCall call, Mix mix, int length) {
    var list = new RequestList(me, mix.of(call.shape() == Shape.ONE ? 1 : length)).settled();
    if (me.is(0)) {
      me.check(
          STATUS_MAY_BE_IGNORED,
          () -> {
            for (int calls = 0; calls < length && !list.where(Slot::isActive).isEmpty(); calls++) {
              Answer answer = list.await(call, true).orThrow();
              if (call.completes()) {
                list.retire(answer);
              } else {
                list.where(s -> s.isActive() && answer.reported().contains(s.position))
                    .forEach(Slot::await);
              }
            }
            return list.where(
                slot ->
                    slot.isActive()
                        || slot.request().isNull() == slot.kind.isPersistent()
                        || (slot.receives() && !slot.itsMessage().isMetBy(slot.transfer())));
          },
          RequestList.none("that is not completed as usual"));
    }
    list.finish();
  }
}
