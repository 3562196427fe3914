package io.github.mpitck.conformance.completion;

import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_ALL_NEEDS_ALL;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_FALSE_WHILE_PENDING;
import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_NONE_COMPLETE;
import static io.github.mpitck.conformance.completion.CompletionRules.IDLE_ENTRIES_SKIPPED;
import static io.github.mpitck.conformance.completion.CompletionRules.OTHERS_UNTOUCHED;
import static io.github.mpitck.conformance.completion.CompletionRules.TESTALL_ALL_OR_NOTHING;
import static io.github.mpitck.conformance.completion.CompletionRules.TESTALL_FALSE_WHILE_PENDING;
import static io.github.mpitck.conformance.completion.CompletionRules.TESTANY_NONE_COMPLETE;
import static io.github.mpitck.conformance.completion.CompletionRules.TESTSOME_NONE_COMPLETE;
import static io.github.mpitck.conformance.completion.CompletionRules.TESTS_ARE_LOCAL;
import static io.github.mpitck.conformance.completion.CompletionRules.TEST_FALSE_WHILE_PENDING;
import static io.github.mpitck.conformance.completion.CompletionRules.WAITALL_BLOCKS;
import static io.github.mpitck.conformance.completion.CompletionRules.WAITANY_BLOCKS;
import static io.github.mpitck.conformance.completion.CompletionRules.WAITSOME_BLOCKS;
import static io.github.mpitck.conformance.completion.CompletionRules.WAIT_BLOCKS;
import static io.github.mpitck.conformance.completion.RequestList.none;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Expect.yes;

import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Inspection;
import io.github.mpitck.harness.variant.RequestCall;
import io.github.mpitck.harness.variant.RequestCall.Shape;
import java.util.ArrayList;
import java.util.List;

/** Rank 0 asks about operations that cannot complete, since rank 1 has not done its part. */
final class PendingTests {
  /** More than one, since a library may give up, or block, only after a few tries. */
  private static final int TRIES = 20;

  private static final int LENGTH = 20;

  /** Where the one operation stands that holds up a list. */
  enum Straggler {
    FIRST,
    MIDDLE,
    LAST;

    Slot in(List<Slot> slots) {
      return slots.get(this == FIRST ? 0 : this == MIDDLE ? slots.size() / 2 : slots.size() - 1);
    }
  }

  @MpiTest(
      rules = {
        TESTS_ARE_LOCAL,
        TEST_FALSE_WHILE_PENDING,
        TESTANY_NONE_COMPLETE,
        TESTALL_FALSE_WHILE_PENDING,
        TESTSOME_NONE_COMPLETE,
        OTHERS_UNTOUCHED
      })
  void testOfOneRequest(
      Rank me,
      @Only({"TEST", "TESTANY", "TESTALL", "TESTSOME"}) Completion call,
      @Only({"RECEIVE", "PERSISTENT_RECEIVE", "SSEND", "PERSISTENT_SSEND"}) Kind kind) {
    nothingIsComplete(me, call, new RequestList(me, kind));
  }

  @MpiTest(
      rules = {
        TESTS_ARE_LOCAL,
        TESTANY_NONE_COMPLETE,
        TESTALL_FALSE_WHILE_PENDING,
        TESTSOME_NONE_COMPLETE,
        OTHERS_UNTOUCHED
      })
  void testOfList(
      Rank me,
      @Only({"TESTANY", "TESTALL", "TESTSOME"}) Completion call,
      @Only({"RECEIVES", "ACTIVE"}) Mix mix,
      @Ints({2, 70}) int length) {
    nothingIsComplete(me, call, new RequestList(me, mix.of(length)));
  }

  @MpiTest(rules = IDLE_ENTRIES_SKIPPED)
  void idleEntryIsNoCompletion(
      Rank me,
      @Only({"TESTANY", "TESTALL", "TESTSOME"}) Completion call,
      @Only({"NULL", "UNSTARTED_RECEIVE", "UNSTARTED_SEND", "FINISHED_RECEIVE", "FINISHED_SEND"})
          Kind idle) {
    var list = new RequestList(me, idle, Kind.RECEIVE, idle);
    if (me.is(0)) {
      me.check(
          IDLE_ENTRIES_SKIPPED,
          () -> firstNews(list, call).hasNews(),
          no("nothing complete", "a report of completion"));
    }
    list.finish();
  }

  @MpiTest(
      rules = {GET_STATUS_FALSE_WHILE_PENDING, GET_STATUS_NONE_COMPLETE, GET_STATUS_ALL_NEEDS_ALL})
  void inspection(
      Rank me,
      Inspection call,
      @Only({"RECEIVE", "PERSISTENT_RECEIVE", "SSEND", "PERSISTENT_SSEND"}) Kind kind) {
    Answer.require(me, call);
    var list = new RequestList(me, kind, Kind.NULL, kind);
    if (me.is(0)) {
      String rule =
          switch (call.shape()) {
            case ONE -> GET_STATUS_FALSE_WHILE_PENDING;
            case ALL -> GET_STATUS_ALL_NEEDS_ALL;
            case ANY, SOME -> GET_STATUS_NONE_COMPLETE;
          };
      me.check(rule, () -> firstNews(list, call).summary(), stillPending(call));
    }
    list.finish();
  }

  @MpiTest(rules = {TESTALL_FALSE_WHILE_PENDING, TESTALL_ALL_OR_NOTHING})
  void testallWithOneStraggler(Rank me, Mix mix, Straggler straggler, @Ints({5, 70}) int length) {
    var list = allButOne(me, mix.of(length), straggler);
    Completion call = Completion.TESTALL;
    boolean kept =
        me.is(0)
            && me.check(
                TESTALL_FALSE_WHILE_PENDING,
                () -> firstNews(list, call).summary(),
                stillPending(call))
            && me.check(
                TESTALL_ALL_OR_NOTHING, () -> list.where(s -> !s.hasItsHandle()), none("changed"));
    list.settled();
    if (kept) {
      // A persistent request that was completed early has kept its handle, but lost its status.
      for (Slot slot : list.where(Slot::receives)) {
        me.check(TESTALL_ALL_OR_NOTHING, slot::await, slot.itsStatus());
      }
    }
    list.finish();
  }

  @MpiTest(rules = GET_STATUS_ALL_NEEDS_ALL)
  void getStatusAllWithOneStraggler(Rank me, Mix mix, Straggler straggler) {
    var list = allButOne(me, mix.of(LENGTH), straggler);
    Inspection call = Inspection.GET_STATUS_ALL;
    if (me.is(0)) {
      me.check(GET_STATUS_ALL_NEEDS_ALL, () -> firstNews(list, call).summary(), stillPending(call));
    }
    list.finish();
  }

  @MpiTest(rules = {WAIT_BLOCKS, WAITANY_BLOCKS, WAITALL_BLOCKS, WAITSOME_BLOCKS})
  void waitForOneRequest(
      Rank me,
      @Only({"WAIT", "WAITANY", "WAITALL", "WAITSOME"}) Completion call,
      @Only({"RECEIVE", "PERSISTENT_RECEIVE", "SSEND", "PERSISTENT_SSEND"}) Kind kind) {
    var list = new RequestList(me, kind);
    String rule =
        switch (call.shape()) {
          case ONE -> WAIT_BLOCKS;
          case ANY -> WAITANY_BLOCKS;
          case ALL -> WAITALL_BLOCKS;
          case SOME -> WAITSOME_BLOCKS;
        };
    blocksUntilReleased(me, rule, call, list, list.get(0));
  }

  @MpiTest(rules = IDLE_ENTRIES_SKIPPED)
  void idleEntryEndsNoWait(
      Rank me,
      @Only({"WAITANY", "WAITALL", "WAITSOME"}) Completion call,
      @Only({"NULL", "UNSTARTED_RECEIVE", "FINISHED_SEND"}) Kind idle) {
    var list = new RequestList(me, idle, Kind.RECEIVE, idle);
    blocksUntilReleased(me, IDLE_ENTRIES_SKIPPED, call, list, list.get(1));
  }

  @MpiTest(rules = WAITALL_BLOCKS)
  void waitallWithOneStraggler(
      Rank me,
      @Only({"RECEIVES", "ACTIVE"}) Mix mix,
      Straggler straggler,
      @Ints({3, 70}) int length) {
    var list = allButOne(me, mix.of(length), straggler);
    blocksUntilReleased(
        me, WAITALL_BLOCKS, Completion.WAITALL, list, list.where(Slot::isHeld).getFirst());
  }

  private static void blocksUntilReleased(
      Rank me, String rule, Completion call, RequestList list, Slot awaited) {
    me.sync();
    if (me.is(0)) {
      me.check(rule, () -> list.retire(list.ask(call).orThrow()));
      me.sync();
    } else {
      me.check(
          rule,
          () -> me.syncAfterReleasing(awaited::enable),
          yes("a wait until rank 1 acts", "a return before that"));
    }
    list.finish();
  }

  private static void nothingIsComplete(Rank me, Completion call, RequestList list) {
    var answers = new ArrayList<Answer>();
    String rule =
        switch (call.shape()) {
          case ONE -> TEST_FALSE_WHILE_PENDING;
          case ANY -> TESTANY_NONE_COMPLETE;
          case ALL -> TESTALL_FALSE_WHILE_PENDING;
          case SOME -> TESTSOME_NONE_COMPLETE;
        };
    boolean kept =
        me.is(0)
            && me.check(TESTS_ARE_LOCAL, () -> answers.add(firstNews(list, call)))
            && me.check(rule, answers.getFirst()::summary, stillPending(call))
            && me.check(
                OTHERS_UNTOUCHED, () -> list.where(s -> !s.hasItsHandle()), none("changed"));
    list.settled();
    if (kept) {
      for (Slot slot : list.where(Slot::receives)) {
        me.check(OTHERS_UNTOUCHED, slot::await, slot.itsStatus());
      }
    }
    list.finish();
  }

  private static RequestList allButOne(Rank me, List<Kind> kinds, Straggler straggler) {
    var list = new RequestList(me, kinds);
    Slot late = straggler.in(list.where(Slot::isHeld));
    list.settle(list.where(slot -> slot.isHeld() && !slot.equals(late)));
    return list;
  }

  /** The first answer that has news, or else the last of several. */
  private static Answer firstNews(RequestList list, RequestCall call) {
    Answer answer = list.ask(call);
    for (int i = 1; i < TRIES && !answer.hasNews(); i++) {
      answer = list.ask(call);
    }
    return answer.orThrow();
  }

  private static Expectation<String> stillPending(RequestCall call) {
    return value(
        "the answer",
        call.shape() == Shape.SOME
            ? "count 0"
            : call.shape() == Shape.ANY ? "false, index MPI_UNDEFINED" : "false");
  }
}
