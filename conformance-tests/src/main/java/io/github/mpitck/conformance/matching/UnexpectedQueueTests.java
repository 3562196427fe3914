package io.github.mpitck.conformance.matching;

import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.conformance.matching.MatchingRules.MESSAGES_DO_NOT_OVERTAKE;
import static io.github.mpitck.conformance.matching.MatchingRules.STATUS_DESCRIBES_MESSAGE;
import static io.github.mpitck.conformance.matching.MatchingRules.UNEXPECTED_IN_ANY_ORDER;
import static io.github.mpitck.conformance.matching.MatchingRules.UNEXPECTED_MESSAGE_WAITS;
import static io.github.mpitck.conformance.matching.MatchingRules.UNEXPECTED_WHILE_WAITING;
import static io.github.mpitck.harness.test.Expect.envelope;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Sizes.LARGE;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;
import static java.util.stream.Collectors.toCollection;

import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.variant.Arrival;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.ReceiveCall;
import io.github.mpitck.harness.variant.Wildcards;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Messages reach rank 0 before their receives. */
final class UnexpectedQueueTests {
  private static final int TAG = 7;

  @MpiTest(rules = {UNEXPECTED_MESSAGE_WAITS, STATUS_DESCRIBES_MESSAGE})
  void messageWaitsForItsReceive(
      Rank me, @Except("READY") Mode mode, Form form, Form receiveForm, @Sizes int bytes) {
    if (me.is(0)) {
      me.awaitArrival(1, TAG);
      var receive = me.receive(bytes, 1, TAG).as(receiveForm);
      me.check(UNEXPECTED_MESSAGE_WAITS, receive::run, message(1, bytes));
      me.check(STATUS_DESCRIBES_MESSAGE, () -> receive, envelope(1, TAG, bytes));
    } else {
      me.send(1, bytes, 0, TAG).as(mode, form).run();
    }
  }

  /** Rank 0 is already inside the completion call when the stranger arrives. */
  @MpiTest(rules = UNEXPECTED_WHILE_WAITING)
  void messageArrivesDuringAWaitForAnother(
      Rank me,
      Completion call,
      @Except("READY") Mode mode,
      @Ints({0, SMALL, MEDIUM, LARGE}) int bytes) {
    if (me.is(0)) {
      var awaited = me.receive(SMALL, 1, TAG).start();
      me.sync();
      me.check(UNEXPECTED_WHILE_WAITING, () -> awaited.complete(call), message(2, SMALL));
      expectStranger(me, bytes);
    } else {
      me.sync();
      sendStrangerFirst(me, mode, bytes);
    }
  }

  @MpiTest(rules = UNEXPECTED_WHILE_WAITING)
  void messageArrivesDuringABlockingReceive(
      Rank me, ReceiveCall call, @Except("READY") Mode mode, @Ints({0, SMALL, MEDIUM}) int bytes) {
    me.sync();
    if (me.is(0)) {
      me.check(
          UNEXPECTED_WHILE_WAITING, me.receive(SMALL, 1, TAG).as(call)::run, message(2, SMALL));
      expectStranger(me, bytes);
    } else {
      sendStrangerFirst(me, mode, bytes);
    }
  }

  @MpiTest(rules = UNEXPECTED_WHILE_WAITING)
  void messageArrivesDuringASynchronousSend(Rank me, @Except("READY") Mode mode, @Sizes int bytes) {
    if (me.is(0)) {
      me.check(
          UNEXPECTED_WHILE_WAITING,
          me.send(2, SMALL, 1, TAG).as(Mode.SYNCHRONOUS, Form.BLOCKING)::run);
      expectStranger(me, bytes);
    } else {
      me.awaitArrival(0, TAG);
      var stranger = me.send(1, bytes, 0, TAG + 1).as(mode).start();
      me.receive(SMALL, 0, TAG).run();
      stranger.await();
    }
  }

  /** The stranger has the tag that rank 0 waits for, but comes from a third rank. */
  @MpiTest(ranks = 3, rules = UNEXPECTED_WHILE_WAITING)
  void messageArrivesDuringAWaitForAnotherRank(Rank me, @Ints({SMALL, MEDIUM, LARGE}) int bytes) {
    if (me.is(0)) {
      me.check(
          UNEXPECTED_WHILE_WAITING,
          me.receive(bytes, 1, TAG).as(Form.BLOCKING)::run,
          message(1, bytes));
      me.check(UNEXPECTED_WHILE_WAITING, me.receive(bytes, 2, TAG)::run, message(2, bytes));
    } else if (me.is(1)) {
      me.receive(0, 2, TAG).run();
      me.send(1, bytes, 0, TAG).run();
    } else {
      var stranger = me.send(2, bytes, 0, TAG).start();
      me.send(0, 0, 1, TAG).run();
      stranger.await();
    }
  }

  /** The order in which waiting messages are asked for. */
  enum Draining {
    FORWARDS,
    BACKWARDS,
    SHUFFLED
  }

  @MpiTest(rules = UNEXPECTED_IN_ANY_ORDER, greedy = true)
  void thousandsOfMessagesWait(
      Rank me, Draining draining, @Only({"NONE", "SOURCE"}) Wildcards wildcards) {
    drain(
        me,
        draining,
        wildcards,
        Mode.STANDARD,
        draining == Draining.FORWARDS ? 20_000 : 4500,
        SMALL);
  }

  @MpiTest(rules = UNEXPECTED_IN_ANY_ORDER)
  void hundredsOfLargerMessagesWait(
      Rank me,
      @Except("FORWARDS") Draining draining,
      @Except("READY") Mode mode,
      @Ints({1021, MEDIUM}) int bytes) {
    drain(me, draining, Wildcards.NONE, mode, 300, bytes);
  }

  /** Taking the last message out of a list is apt to leave its tail dangling. */
  @MpiTest(rules = {UNEXPECTED_IN_ANY_ORDER, MESSAGES_DO_NOT_OVERTAKE})
  void queueGrowsAgainAfterARemoval(
      Rank me, @Ints({0, 1, 2}) int taken, ReceiveCall call, @Ints({SMALL, MEDIUM}) int bytes) {
    List<Send> sends =
        IntStream.range(0, 5).mapToObj(tag -> me.send(tag + 1, bytes, 0, tag)).toList();
    Exchange.start(me, Arrival.MESSAGE_FIRST, 1, sends.subList(0, 3), List.of());
    if (me.is(0)) {
      me.check(
          UNEXPECTED_IN_ANY_ORDER,
          me.receive(bytes, 1, taken).as(call)::run,
          message(taken + 1, bytes));
    }
    me.sync();
    Exchange.start(me, Arrival.MESSAGE_FIRST, 1, sends.subList(3, 5), List.of());
    for (int tag = 0; me.is(0) && tag < 5; tag++) {
      if (tag != taken) {
        me.check(
            MESSAGES_DO_NOT_OVERTAKE, me.receive(bytes, 1, ANY_TAG)::run, message(tag + 1, bytes));
      }
    }
    sends.forEach(Send::await);
  }

  private static void drain(
      Rank me, Draining draining, Wildcards wildcards, Mode mode, int count, int bytes) {
    List<Send> sends =
        IntStream.range(0, count)
            .mapToObj(tag -> me.send(tag + 1, bytes, 0, tag).as(mode))
            .toList();
    var tags = IntStream.range(0, count).boxed().collect(toCollection(ArrayList::new));
    if (draining == Draining.SHUFFLED) {
      Collections.shuffle(tags, me.random());
    }
    Exchange.start(me, Arrival.MESSAGE_FIRST, 1, sends, List.of());
    if (me.is(0)) {
      for (int tag : draining == Draining.BACKWARDS ? tags.reversed() : tags) {
        me.check(
            UNEXPECTED_IN_ANY_ORDER,
            me.receive(bytes, wildcards.source(1), tag).as(Form.BLOCKING)::run,
            message(tag + 1, bytes));
      }
    }
    sends.forEach(Send::await);
  }

  private static void sendStrangerFirst(Rank me, Mode mode, int bytes) {
    var stranger = me.send(1, bytes, 0, TAG + 1).as(mode).start();
    me.send(2, SMALL, 0, TAG).run();
    stranger.await();
  }

  private static void expectStranger(Rank me, int bytes) {
    me.check(UNEXPECTED_WHILE_WAITING, me.receive(bytes, 1, TAG + 1)::run, message(1, bytes));
  }
}
