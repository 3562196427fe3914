package io.github.mpitck.conformance.completion;

import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.no;

import io.github.mpitck.api.Request;
import io.github.mpitck.conformance.completion.Kind.Start;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.RequestCall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A list of requests on rank 0, each of which can complete only when the test lets rank 1 start its
 * counterpart. Both ranks make, enable and finish the list; only rank 0 asks about it.
 */
final class RequestList {
  private static final int BYTES = 8;

  /** No message has it, so a probe for it only makes progress. */
  private static final int UNUSED_TAG = 32_000;

  private static final int SIGNAL_TAG = 32_001;

  private final Rank me;
  private final List<Slot> slots = new ArrayList<>();

  RequestList(Rank me, Kind... kinds) {
    this(me, List.of(kinds));
  }

  RequestList(Rank me, List<Kind> kinds) {
    this(me, kinds, BYTES);
  }

  RequestList(Rank me, List<Kind> kinds, int bytes) {
    this.me = me;
    kinds.forEach(kind -> slots.add(new Slot(me, kind, slots.size(), bytes)));
    List<Slot> early = where(slot -> slot.kind.start != Start.HELD && slot.kind.hasPeer());
    if (!early.isEmpty()) {
      early.forEach(Slot::enable);
      me.sync();
    }
    if (me.is(0)) {
      slots.forEach(Slot::open);
    }
  }

  Slot get(int position) {
    return slots.get(position);
  }

  int size() {
    return slots.size();
  }

  List<Slot> where(Predicate<Slot> condition) {
    return slots.stream().filter(condition).toList();
  }

  List<Request> requests() {
    return slots.stream().map(Slot::request).toList();
  }

  /** Lets these operations complete, and returns when rank 1 has seen their counterparts do so. */
  void settle(List<Slot> chosen) {
    me.sync();
    chosen.forEach(Slot::enable);
    if (me.is(1)) {
      chosen.forEach(Slot::awaitCounterpart);
    }
    me.sync();
  }

  /** Lets every operation complete. */
  RequestList settled() {
    settle(where(Slot::isHeld));
    return this;
  }

  /** Lets these operations complete one after another, while rank 0 goes on. */
  void release(List<Slot> chosen) {
    me.sync();
    for (Slot slot : chosen) {
      slot.enable();
      if (me.is(1)) {
        slot.awaitCounterpart();
      }
    }
  }

  /**
   * Lets these operations complete only after rank 0 has left the sync, whose probes would make the
   * progress that the test wants from other calls.
   */
  void releaseUnseen(List<Slot> chosen) {
    me.sync();
    (me.is(0) ? me.send(0, 0, 1, SIGNAL_TAG) : me.receive(0, 0, SIGNAL_TAG)).run();
    chosen.forEach(Slot::enable);
  }

  /**
   * Lets these operations end, some in failure: before the call, or during it if it is {@code
   * MPI_Waitall}. There an earlier failure can hang a library, which is slow and proves nothing.
   */
  RequestList failing(Completion call, Predicate<Slot> chosen) {
    if (call == Completion.WAITALL) {
      settle(where(slot -> chosen.test(slot) && !slot.kind.fails()));
      releaseUnseen(where(slot -> chosen.test(slot) && slot.kind.fails()));
    } else {
      settle(where(chosen));
    }
    return this;
  }

  /** Makes a call once. */
  Answer ask(RequestCall call) {
    return Answer.of(me, call, requests());
  }

  /** Repeats a call until it has news. */
  Answer await(RequestCall call, boolean ignoring) {
    return Answer.awaited(
        me,
        () -> {
          progressFor(call);
          return Answer.of(me, call, requests(), ignoring);
        });
  }

  /** Makes progress by other means before an inspection, since that has a rule of its own. */
  private void progressFor(RequestCall call) {
    if (!call.completes()) {
      me.mpi().iprobe(1, UNUSED_TAG, me.comm(), me.status());
    }
  }

  /** Notes which requests a call has completed, if it gave positions that exist. */
  void retire(Answer answer) {
    List<Integer> reported = answer.reported();
    where(slot -> reported.contains(slot.position)).forEach(Slot::retire);
  }

  /** Completes whatever is left. */
  void finish() {
    List<Slot> held = where(Slot::isHeld);
    me.sync();
    held.forEach(Slot::enable);
    if (me.is(1)) {
      slots.forEach(Slot::awaitCounterpart);
      return;
    }
    for (Slot slot : where(Slot::isActive)) {
      if (slot.kind.fails()) {
        errorOf(slot::await);
      } else {
        slot.await();
      }
    }
  }

  /** Expects that there are no such requests. The text says what would be wrong with them. */
  static Expectation<List<Slot>> none(String fault) {
    return found ->
        no("no request " + fault, found.isEmpty() ? "" : found.getFirst() + " " + fault)
            .mismatch(!found.isEmpty());
  }
}
