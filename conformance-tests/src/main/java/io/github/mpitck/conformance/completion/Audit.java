package io.github.mpitck.conformance.completion;

import static io.github.mpitck.conformance.completion.CompletionRules.ALL_STATUSES;
import static io.github.mpitck.conformance.completion.CompletionRules.ANY_INDEX;
import static io.github.mpitck.conformance.completion.CompletionRules.ANY_STATUS;
import static io.github.mpitck.conformance.completion.CompletionRules.DATA_IN_PLACE;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_GIVES_STATUS;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_INDICES;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_KEEPS_REQUEST;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_SEES_COMPLETION;
import static io.github.mpitck.conformance.completion.CompletionRules.HANDLE_NULLED;
import static io.github.mpitck.conformance.completion.CompletionRules.OTHERS_UNTOUCHED;
import static io.github.mpitck.conformance.completion.CompletionRules.PERSISTENT_MADE_INACTIVE;
import static io.github.mpitck.conformance.completion.CompletionRules.SINGLE_STATUS;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_INDICES;
import static io.github.mpitck.conformance.completion.CompletionRules.SOME_STATUSES;
import static io.github.mpitck.conformance.completion.RequestList.none;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Expect.yes;

import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.RequestCall;
import io.github.mpitck.harness.variant.RequestCall.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Repeats a call on rank 0 until it has reported every enabled request of a list, and checks each
 * answer. A check that rests on another is made only if that one passed, so that a wrong index is
 * not also taken for a wrong status.
 */
final class Audit {
  private final Rank me;
  private final RequestList list;
  private final RequestCall call;
  private boolean sound = true;

  Audit(Rank me, RequestList list, RequestCall call) {
    this.me = me;
    this.list = list;
    this.call = call;
  }

  /** Drains the list, and charges the rule if a request that can complete is not reported. */
  void drain(String findsRule) {
    while (me.is(0) && sound && !list.where(Slot::isEnabled).isEmpty()) {
      var answers = new ArrayList<Answer>();
      sound =
          me.check(findsRule, () -> answers.add(list.await(call, false).orThrow()))
              && judge(answers.getFirst());
    }
  }

  private boolean judge(Answer answer) {
    boolean chooses = call.shape() == Shape.ANY || call.shape() == Shape.SOME;
    if (chooses && !positionsAreRight(answer)) {
      return false;
    }
    Set<Integer> positions = Set.copyOf(answer.reported());
    List<Slot> reported = list.where(slot -> slot.isActive() && positions.contains(slot.position));
    for (Slot slot : reported) {
      if (slot.receives()) {
        me.check(statusRule(), () -> answer.statusOf(slot.position), slot.itsStatus());
        me.check(
            call.completes() ? DATA_IN_PLACE : GET_STATUS_SEES_COMPLETION,
            slot::transfer,
            slot.itsMessage());
      }
    }
    return call.completes() ? handlesAreRight(reported, chooses) : requestsAreKept(reported);
  }

  private boolean positionsAreRight(Answer answer) {
    List<Integer> given = answer.reported();
    Set<Integer> positions = Set.copyOf(given);
    List<Slot> named = list.where(slot -> positions.contains(slot.position));
    // A handle that is nulled in place of the one that was named shows a wrong position too.
    boolean otherNulled =
        !list.where(s -> s.isActive() && !s.hasItsHandle() && !positions.contains(s.position))
            .isEmpty();
    boolean namedKept =
        named.stream().anyMatch(s -> s.hasItsHandle() && !(s.isEnabled() && s.kind.isPersistent()));
    List<Slot> repeated =
        named.stream()
            .filter(s -> !s.isActive() && !s.kind.isIdle() && s.kind.isPersistent())
            .toList();
    if (call.completes()
        && !otherNulled
        && !me.check(PERSISTENT_MADE_INACTIVE, () -> repeated, none("reported again"))) {
      return false;
    }
    boolean right =
        !given.isEmpty()
            && named.size() == given.size()
            && named.stream().allMatch(Slot::isEnabled)
            && !(otherNulled && namedKept);
    String rule =
        !call.completes()
            ? GET_STATUS_INDICES
            : call.shape() == Shape.ANY ? ANY_INDEX : SOME_INDICES;
    return me.check(
        rule,
        () -> right,
        yes(
            "positions of requests that completed",
            answer.summary() + ": " + given + ", which is " + named));
  }

  private boolean handlesAreRight(List<Slot> reported, boolean chooses) {
    reported.forEach(Slot::retire);
    Function<Predicate<Slot>, List<Slot>> those = wrong -> reported.stream().filter(wrong).toList();
    boolean nulled =
        me.check(
            HANDLE_NULLED,
            () -> those.apply(slot -> !slot.kind.isPersistent() && !slot.request().isNull()),
            none("left with a handle"));
    boolean kept =
        me.check(
            PERSISTENT_MADE_INACTIVE,
            () -> those.apply(slot -> slot.kind.isPersistent() && slot.request().isNull()),
            none("freed"));
    boolean untouched =
        !chooses
            || me.check(
                OTHERS_UNTOUCHED,
                () -> list.where(slot -> slot.isActive() && !slot.hasItsHandle()),
                none("changed without being reported"));
    return nulled && kept && untouched;
  }

  /** Asks once more about each request, and then completes it. */
  private boolean requestsAreKept(List<Slot> reported) {
    boolean kept =
        me.check(
            GET_STATUS_KEEPS_REQUEST,
            () -> list.where(slot -> slot.isActive() && !slot.hasItsHandle()),
            none("changed"));
    for (Slot slot : reported) {
      if (kept && slot.receives()) {
        kept = me.check(GET_STATUS_KEEPS_REQUEST, slot::await, slot.itsStatus());
      } else if (kept) {
        // A send has no status to compare, but only an active request has an index.
        kept =
            me.check(
                GET_STATUS_KEEPS_REQUEST,
                () ->
                    Answer.of(me, Completion.WAITANY, List.of(slot.request())).orThrow().summary(),
                value("MPI_Waitany gives", "index 0"));
        slot.retire();
      }
    }
    return kept;
  }

  private String statusRule() {
    return !call.completes()
        ? GET_STATUS_GIVES_STATUS
        : switch (call.shape()) {
          case ONE -> SINGLE_STATUS;
          case ANY -> ANY_STATUS;
          case ALL -> ALL_STATUSES;
          case SOME -> SOME_STATUSES;
        };
  }
}
