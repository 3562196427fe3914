package io.github.mpitck.conformance.cancel;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.conformance.cancel.CancelRules.ACCEPTS_ACTIVE_REQUEST;
import static io.github.mpitck.conformance.cancel.CancelRules.OTHER_OPERATIONS_UNAFFECTED;
import static io.github.mpitck.conformance.cancel.CancelRules.RECV_BUFFER_UNTOUCHED;
import static io.github.mpitck.conformance.cancel.CancelRules.RECV_TEST_SUCCEEDS;
import static io.github.mpitck.conformance.cancel.CancelRules.RECV_WAIT_RETURNS;
import static io.github.mpitck.conformance.cancel.CancelRules.SEND_GOES_TO_NEXT_RECV;
import static io.github.mpitck.conformance.cancel.CancelRules.UNMATCHED_RECV_CANCELS;
import static io.github.mpitck.harness.test.Expect.cancelled;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.notCancelled;
import static io.github.mpitck.harness.test.Expect.untouched;
import static io.github.mpitck.harness.test.Sizes.LARGE;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Peer;
import io.github.mpitck.harness.variant.Wildcards;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Rank 0 cancels a receive for which nothing has been sent. */
final class UnmatchedReceiveTests {
  private static final int TAG = 7;

  @MpiTest(rules = {SEND_GOES_TO_NEXT_RECV, UNMATCHED_RECV_CANCELS, RECV_BUFFER_UNTOUCHED})
  void nextReceiveGetsTheMessage(
      Rank me, Peer peer, @Except("BLOCKING") Form form, Wildcards wildcards, @Sizes int bytes) {
    var first = me.receive(bytes, wildcards.source(peer.rank()), wildcards.tag(TAG)).as(form);
    var next = me.receive(bytes, wildcards.source(peer.rank()), wildcards.tag(TAG));
    var send = me.send(1, bytes, 0, TAG);
    if (me.is(0)) {
      first.start();
      me.check(UNMATCHED_RECV_CANCELS, () -> first.cancel().await(), cancelled());
      me.check(RECV_BUFFER_UNTOUCHED, () -> first, untouched());
    }
    me.sync();
    if (me.is(peer.rank())) {
      send.start();
    }
    if (me.is(0)) {
      me.check(SEND_GOES_TO_NEXT_RECV, next::run, message(1, bytes));
      me.check(RECV_BUFFER_UNTOUCHED, () -> first, untouched());
    }
    send.await();
  }

  @MpiTest(
      rules = {
        RECV_WAIT_RETURNS,
        RECV_TEST_SUCCEEDS,
        UNMATCHED_RECV_CANCELS,
        ACCEPTS_ACTIVE_REQUEST
      })
  void cancelledReceiveCompletesWithoutASend(
      Rank me, Completion call, @Except("BLOCKING") Form form, Wildcards wildcards) {
    var receive = me.receive(SMALL, wildcards.source(1), wildcards.tag(TAG)).as(form);
    if (me.is(0)) {
      receive.start();
      me.check(ACCEPTS_ACTIVE_REQUEST, receive::cancel);
      me.check(call.waits() ? RECV_WAIT_RETURNS : RECV_TEST_SUCCEEDS, () -> receive.complete(call));
      me.check(UNMATCHED_RECV_CANCELS, () -> receive, cancelled());
    }
  }

  /** By then the library has put the receive wherever it keeps those that have to wait. */
  @MpiTest(rules = {UNMATCHED_RECV_CANCELS, RECV_BUFFER_UNTOUCHED, OTHER_OPERATIONS_UNAFFECTED})
  void receiveCancelsAfterOtherTrafficHasPassedIt(
      Rank me, @Only({"NONE", "SOURCE"}) Wildcards wildcards, @Ints({SMALL, LARGE}) int bytes) {
    var idle = me.receive(bytes, wildcards.source(1), TAG);
    if (me.is(0)) {
      idle.start().tryOnce(Completion.TEST);
      me.receive(bytes, 1, TAG + 1).run();
      me.awaitArrival(1, TAG + 2);
      me.check(UNMATCHED_RECV_CANCELS, () -> idle.cancel().await(), cancelled());
      me.check(RECV_BUFFER_UNTOUCHED, () -> idle, untouched());
      me.check(OTHER_OPERATIONS_UNAFFECTED, me.receive(bytes, 1, TAG + 2)::run, message(2, bytes));
    } else {
      me.send(1, bytes, 0, TAG + 1).run();
      me.send(2, bytes, 0, TAG + 2).run();
    }
  }

  @MpiTest(rules = {OTHER_OPERATIONS_UNAFFECTED, UNMATCHED_RECV_CANCELS, RECV_BUFFER_UNTOUCHED})
  void oneOfSeveralEqualReceives(
      Rank me,
      @Ints({0, 1, 2}) int victim,
      @Except("BLOCKING") Form form,
      Wildcards wildcards,
      @Ints({SMALL, MEDIUM}) int bytes) {
    var receives = new ArrayList<Receive>();
    if (me.is(0)) {
      for (int i = 0; i < 3; i++) {
        receives.add(me.receive(bytes, wildcards.source(1), wildcards.tag(TAG)).as(form).start());
      }
      me.check(UNMATCHED_RECV_CANCELS, () -> receives.get(victim).cancel().await(), cancelled());
      // One more, because taking out the last of a list is apt to leave its tail dangling.
      receives.add(me.receive(bytes, wildcards.source(1), wildcards.tag(TAG)).start());
    }
    me.sync();
    if (me.is(0)) {
      Receive gone = receives.remove(victim);
      expectInOrder(me, receives, bytes);
      me.check(RECV_BUFFER_UNTOUCHED, () -> gone, untouched());
    } else {
      sendInOrder(me, 3, bytes);
    }
  }

  @MpiTest(
      rules = {OTHER_OPERATIONS_UNAFFECTED, UNMATCHED_RECV_CANCELS, RECV_BUFFER_UNTOUCHED},
      greedy = true)
  void randomHalfOfManyReceives(Rank me, @Ints({10, 300, 3000}) int count) {
    var kept = new ArrayList<Receive>();
    var victims = new ArrayList<Receive>();
    for (int i = 0; i < count; i++) {
      Wildcards wildcards = me.anyOf(List.of(Wildcards.values()));
      var receive = me.receive(SMALL, wildcards.source(1), wildcards.tag(TAG));
      (me.random().nextBoolean() ? victims : kept).add(me.is(0) ? receive.start() : receive);
    }
    if (me.is(0)) {
      Collections.shuffle(victims, me.random());
      victims.forEach(Receive::cancel);
      victims.forEach(victim -> me.check(UNMATCHED_RECV_CANCELS, victim::await, cancelled()));
    }
    me.sync();
    if (me.is(0)) {
      expectInOrder(me, kept, SMALL);
      victims.forEach(victim -> me.check(RECV_BUFFER_UNTOUCHED, () -> victim, untouched()));
    } else {
      sendInOrder(me, kept.size(), SMALL);
    }
  }

  @MpiTest(rules = {OTHER_OPERATIONS_UNAFFECTED, UNMATCHED_RECV_CANCELS})
  void equalReceiveOnAnotherCommunicator(Rank me, Mpi mpi, boolean victimFirst) {
    Comm other = me.freedAfterTest(mpi.commDup(me.comm()));
    var victim = me.receive(SMALL, 1, TAG).on(other);
    var bystander = me.receive(SMALL, 1, TAG);
    if (me.is(0)) {
      (victimFirst ? List.of(victim, bystander) : List.of(bystander, victim))
          .forEach(Receive::start);
      me.check(UNMATCHED_RECV_CANCELS, () -> victim.cancel().await(), cancelled());
    }
    me.sync();
    if (me.is(0)) {
      expectInOrder(me, List.of(bystander), SMALL);
    } else {
      sendInOrder(me, 1, SMALL);
    }
  }

  /** A receive from any source is often posted once for each transport, and all have to go. */
  @MpiTest(
      ranks = 3,
      rules = {SEND_GOES_TO_NEXT_RECV, UNMATCHED_RECV_CANCELS, RECV_BUFFER_UNTOUCHED})
  void wildcardReceiveIsGoneForEverySender(Rank me, @Ints({SMALL, MEDIUM}) int bytes) {
    var wildcard = me.receive(bytes, ANY_SOURCE, ANY_TAG);
    if (me.is(0)) {
      me.check(UNMATCHED_RECV_CANCELS, () -> wildcard.start().cancel().await(), cancelled());
    }
    me.sync();
    var send = me.send(me.rank() + 1, bytes, 0, TAG).start();
    if (me.is(0)) {
      for (int source = 0; source < me.size(); source++) {
        me.check(
            SEND_GOES_TO_NEXT_RECV,
            me.receive(bytes, source, TAG)::run,
            message(source + 1, bytes));
      }
      me.check(RECV_BUFFER_UNTOUCHED, () -> wildcard, untouched());
    }
    send.await();
  }

  private static void sendInOrder(Rank me, int count, int bytes) {
    for (int id = 1; id <= count; id++) {
      me.send(id, bytes, 0, TAG).run();
    }
  }

  private static void expectInOrder(Rank me, List<Receive> receives, int bytes) {
    for (int i = 0; i < receives.size(); i++) {
      me.check(OTHER_OPERATIONS_UNAFFECTED, receives.get(i)::await, message(i + 1, bytes));
      Receive receive = receives.get(i);
      me.check(OTHER_OPERATIONS_UNAFFECTED, () -> receive, notCancelled());
    }
  }
}
