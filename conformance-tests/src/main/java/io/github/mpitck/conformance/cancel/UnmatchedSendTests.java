package io.github.mpitck.conformance.cancel;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.conformance.cancel.CancelRules.ACCEPTS_ACTIVE_REQUEST;
import static io.github.mpitck.conformance.cancel.CancelRules.BSEND_FREES_SPACE;
import static io.github.mpitck.conformance.cancel.CancelRules.CANCELLED_SEND_NEVER_RECEIVED;
import static io.github.mpitck.conformance.cancel.CancelRules.OTHER_OPERATIONS_UNAFFECTED;
import static io.github.mpitck.conformance.cancel.CancelRules.SEND_TEST_SUCCEEDS;
import static io.github.mpitck.conformance.cancel.CancelRules.SEND_WAIT_RETURNS;
import static io.github.mpitck.conformance.cancel.CancelRules.UNCANCELLED_SEND_DELIVERED;
import static io.github.mpitck.conformance.cancel.CancelRules.UNMATCHED_SEND_OUTCOME;
import static io.github.mpitck.conformance.cancel.CancelRules.UNMATCHED_SSEND_CANCELS;
import static io.github.mpitck.conformance.cancel.Sequel.TAG;
import static io.github.mpitck.harness.test.Expect.cancelled;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.notCancelled;
import static io.github.mpitck.harness.test.Expect.untouched;
import static io.github.mpitck.harness.test.Expect.yes;
import static io.github.mpitck.harness.test.Sizes.LARGE;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.Limit;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.stream.IntStream;

/**
 * A send to rank 0 is cancelled before it has a receive. Many libraries ignore that, so rank 0
 * posts the receive after all if the sender stays stuck.
 */
final class UnmatchedSendTests {
  private static final String COMPLETES = "the marked send completes with no receive posted";
  private static final String STUCK =
      "it was still pending, and completed only once a receive was posted";

  @MpiTest(
      rules = {
        SEND_WAIT_RETURNS, UNMATCHED_SSEND_CANCELS, CANCELLED_SEND_NEVER_RECEIVED,
        UNCANCELLED_SEND_DELIVERED, UNMATCHED_SEND_OUTCOME, ACCEPTS_ACTIVE_REQUEST
      })
  void cancelledSendNeedsNoReceive(
      Rank me,
      @Except("READY") Mode mode,
      @Except("BLOCKING") Form form,
      @Ints({0, SMALL, 8193, MEDIUM, LARGE}) int bytes) {
    var marked = me.send(1, bytes, 0, TAG).as(mode, form);
    if (me.is(1)) {
      marked.start();
      me.check(ACCEPTS_ACTIVE_REQUEST, marked::cancel);
    }
    completeOrRescue(me, marked, Completion.WAIT, mode, bytes);
  }

  /** The message is in the unexpected queue, from which the library has to take it back. */
  @MpiTest(
      rules = {
        SEND_WAIT_RETURNS,
        UNMATCHED_SSEND_CANCELS,
        CANCELLED_SEND_NEVER_RECEIVED,
        UNCANCELLED_SEND_DELIVERED,
        UNMATCHED_SEND_OUTCOME,
        ACCEPTS_ACTIVE_REQUEST
      })
  void sendIsCancelledAfterItWasProbed(
      Rank me, @Except("READY") Mode mode, @Ints({SMALL, MEDIUM, LARGE}) int bytes) {
    var marked = me.send(1, bytes, 0, TAG).as(mode);
    if (me.is(1)) {
      marked.start();
    } else {
      me.awaitArrival(1, TAG);
    }
    me.sync();
    if (me.is(1)) {
      me.check(ACCEPTS_ACTIVE_REQUEST, marked::cancel);
    }
    completeOrRescue(me, marked, Completion.WAIT, mode, bytes);
  }

  @MpiTest(
      rules = {
        SEND_TEST_SUCCEEDS,
        SEND_WAIT_RETURNS,
        UNMATCHED_SSEND_CANCELS,
        CANCELLED_SEND_NEVER_RECEIVED,
        UNCANCELLED_SEND_DELIVERED,
        UNMATCHED_SEND_OUTCOME,
        ACCEPTS_ACTIVE_REQUEST
      })
  void cancelledSendCompletesThroughEveryCall(
      Rank me, @Only({"STANDARD", "SYNCHRONOUS"}) Mode mode, @Except("WAIT") Completion call) {
    var marked = me.send(1, SMALL, 0, TAG).as(mode);
    if (me.is(1)) {
      me.check(ACCEPTS_ACTIVE_REQUEST, marked.start()::cancel);
    }
    completeOrRescue(me, marked, call, mode, SMALL);
  }

  /** It only tests, since nobody could rescue a process that waits for itself. */
  @MpiTest(
      rules = {
        SEND_TEST_SUCCEEDS,
        UNMATCHED_SSEND_CANCELS,
        CANCELLED_SEND_NEVER_RECEIVED,
        UNCANCELLED_SEND_DELIVERED,
        UNMATCHED_SEND_OUTCOME,
        ACCEPTS_ACTIVE_REQUEST
      })
  void sendToSelfIsCancelled(
      Rank me,
      @Except("READY") Mode mode,
      @Except("BLOCKING") Form form,
      @Ints({SMALL, LARGE}) int bytes) {
    var marked = me.send(1, bytes, 0, TAG).as(mode, form);
    var first = Sequel.firstReceive(me, 0, bytes);
    if (me.is(0)) {
      me.check(ACCEPTS_ACTIVE_REQUEST, marked.start()::cancel);
      if (me.check(
          SEND_TEST_SUCCEEDS,
          () -> me.eventually(() -> marked.tryOnce(Completion.TEST)),
          yes(COMPLETES, STUCK))) {
        judgeUnmatched(me, marked, mode);
      } else {
        first.start();
        marked.await();
      }
    }
    Sequel.expect(me, 0, marked, bytes, first);
  }

  /**
   * Rank 0 receives whatever comes and so frees every send, which tests the outcomes even of a
   * library that cannot withdraw one. The marked send may well be matched before the cancel.
   */
  @MpiTest(
      rules = {
        OTHER_OPERATIONS_UNAFFECTED,
        CANCELLED_SEND_NEVER_RECEIVED,
        UNCANCELLED_SEND_DELIVERED,
        ACCEPTS_ACTIVE_REQUEST
      })
  void oneOfSeveralEqualSends(
      Rank me,
      @Ints({0, 1, 2}) int victim,
      @Except("READY") Mode mode,
      @Ints({SMALL, MEDIUM}) int bytes) {
    var marked = new BitSet();
    marked.set(victim);
    cancelSome(me, 3, marked, mode, bytes);
  }

  /** Rank 0 stays out of MPI at first, so that sends pile up in the sender's own queues. */
  @MpiTest(
      rules = {
        UNCANCELLED_SEND_DELIVERED,
        CANCELLED_SEND_NEVER_RECEIVED,
        OTHER_OPERATIONS_UNAFFECTED,
        ACCEPTS_ACTIVE_REQUEST
      },
      greedy = true)
  void manyQueuedSends(Rank me, boolean all, @Ints({100, 3000}) int count) {
    var marked = new BitSet();
    IntStream.range(0, count).filter(_ -> all || me.random().nextBoolean()).forEach(marked::set);
    cancelSome(me, count, marked, Mode.STANDARD, SMALL);
  }

  @MpiTest(rules = {BSEND_FREES_SPACE, UNMATCHED_SEND_OUTCOME, ACCEPTS_ACTIVE_REQUEST})
  void cancelledBufferedSendMakesRoom(Rank me, Mpi mpi, @Ints({MEDIUM, LARGE}) int bytes) {
    // Half a message to spare: how exactly a library counts is another rule's business.
    int room = bytes + bytes / 2 + mpi.valueOf(Limit.BSEND_OVERHEAD);
    var data = me.poisoned(bytes);
    var status = me.status();
    var waiting = me.receive(bytes, 1, TAG);
    if (me.is(1)) {
      mpi.bufferAttach(me.poisoned(room), room);
      me.afterTest(() -> mpi.bufferDetach(new PointerRef()));
      var request = mpi.ibsend(data, bytes, BYTE, 0, TAG, me.comm());
      me.check(ACCEPTS_ACTIVE_REQUEST, () -> mpi.cancel(request));
      mpi.await(request, status);
      me.sync();
    } else {
      me.syncOrRescue(waiting::start);
    }
    boolean gone = me.share(1, me.is(1) && mpi.testCancelled(status));
    me.observe(UNMATCHED_SEND_OUTCOME, () -> gone ? "cancelled" : "delivered");
    boolean refused =
        me.is(1)
            && gone
            && !me.check(BSEND_FREES_SPACE, () -> mpi.bsend(data, bytes, BYTE, 0, TAG, me.comm()));
    if (!me.share(1, refused) && me.is(0)) {
      waiting.finish();
    }
  }

  private static void completeOrRescue(
      Rank me, Send marked, Completion call, Mode mode, int bytes) {
    String rule = call.waits() ? SEND_WAIT_RETURNS : SEND_TEST_SUCCEEDS;
    var first = Sequel.firstReceive(me, 1, bytes);
    boolean unaided = false;
    me.sync();
    if (me.is(1)) {
      me.check(rule, () -> marked.complete(call));
      me.sync();
    } else {
      unaided = me.check(rule, () -> me.syncOrRescue(first::start), yes(COMPLETES, STUCK));
    }
    if (me.share(0, unaided) && me.is(1)) {
      judgeUnmatched(me, marked, mode);
    }
    Sequel.expect(me, 1, marked, bytes, first);
  }

  private static void judgeUnmatched(Rank me, Send marked, Mode mode) {
    if (mode == Mode.SYNCHRONOUS) {
      me.check(UNMATCHED_SSEND_CANCELS, () -> marked, cancelled());
    } else {
      me.observe(UNMATCHED_SEND_OUTCOME, () -> marked.wasCancelled() ? "cancelled" : "delivered");
    }
  }

  /**
   * Rank 1 starts sends, marks some, and ends with an empty message. Rank 0 takes all that come.
   */
  private static void cancelSome(Rank me, int count, BitSet marked, Mode mode, int bytes) {
    if (me.is(1)) {
      me.share(1, sendAndCancel(me, count, marked, mode, bytes));
      return;
    }
    me.syncQuietly();
    var arrived = new ArrayList<Receive>();
    me.check(
        UNCANCELLED_SEND_DELIVERED,
        () -> {
          do {
            arrived.add(me.receive(bytes, 1, TAG).run());
          } while (arrived.getLast().count(BYTE) > 0 && arrived.size() <= count);
        });
    String gone = me.share(1, "");
    Iterator<Receive> next = arrived.iterator();

    for (int i = 0; i < count; i++) {
      if (gone.charAt(i) == 'c') {

        continue;
      }
      boolean afterCancelled = i > 0 && gone.charAt(i - 1) == 'c';
      String own = marked.get(i) ? UNCANCELLED_SEND_DELIVERED : OTHER_OPERATIONS_UNAFFECTED;
      if (!me.check(
          afterCancelled ? CANCELLED_SEND_NEVER_RECEIVED : own,
          next::next,
          message(i + 1, bytes))) {
        return;
      }
    }
    if (gone.contains("c")) {
      me.check(CANCELLED_SEND_NEVER_RECEIVED, next::next, untouched());
    }
  }

  /** Returns a letter for each send: c if it was cancelled. */
  private static String sendAndCancel(Rank me, int count, BitSet marked, Mode mode, int bytes) {
    var sends = new ArrayList<Send>();
    for (int i = 0; i < count; i++) {
      sends.add(me.send(i + 1, bytes, 0, TAG).as(mode).start());
    }
    me.check(ACCEPTS_ACTIVE_REQUEST, () -> marked.stream().forEach(i -> sends.get(i).cancel()));
    me.sync();
    var letters = new StringBuilder();
    for (int i = 0; i < count; i++) {
      Send send = sends.get(i);
      if (marked.get(i)) {
        me.check(UNCANCELLED_SEND_DELIVERED, send::await);
      } else {
        me.check(OTHER_OPERATIONS_UNAFFECTED, send::await, notCancelled());
      }
      letters.append(send.wasCancelled() ? 'c' : '-');
    }
    me.send(0, 0, 0, TAG).run();
    return letters.toString();
  }
}
