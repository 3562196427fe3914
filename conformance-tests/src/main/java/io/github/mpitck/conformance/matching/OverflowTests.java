package io.github.mpitck.conformance.matching;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.conformance.matching.MatchingRules.MRECV_ERROR_HANDLER;
import static io.github.mpitck.conformance.matching.MatchingRules.OVERFLOW_CONTAINED;
import static io.github.mpitck.conformance.matching.MatchingRules.OVERFLOW_DETECTED;
import static io.github.mpitck.conformance.matching.MatchingRules.OVERFLOW_ERROR_CLASS;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.test.ErrorHandlers;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Arrival;
import io.github.mpitck.harness.variant.Peer;
import io.github.mpitck.harness.variant.Probe;
import io.github.mpitck.harness.variant.ReceiveCall;
import java.util.List;
import java.util.Optional;

/** A message does not fit rank 0's buffer. The program is erroneous, so little is promised. */
final class OverflowTests {
  private static final int TAG = 7;

  /** How much of the message fits. */
  enum Room {
    NONE,
    HALF,
    ALL_BUT_A_BYTE;

    int of(int bytes) {
      return this == NONE ? 0 : this == HALF ? bytes / 2 : bytes - 1;
    }
  }

  @MpiTest(
      rules = {OVERFLOW_ERROR_CLASS, OVERFLOW_DETECTED, OVERFLOW_CONTAINED},
      erroneous = true)
  void waitingMessageDoesNotFit(
      Rank me, ReceiveCall call, Room room, @Ints({8, MEDIUM}) int bytes) {
    overflow(me, 1, Arrival.MESSAGE_FIRST, call, room.of(bytes), bytes);
  }

  @MpiTest(
      rules = {OVERFLOW_ERROR_CLASS, OVERFLOW_DETECTED, OVERFLOW_CONTAINED},
      erroneous = true)
  void postedReceiveIsTooSmall(Rank me, Peer peer, Room room, @Ints({8, MEDIUM}) int bytes) {
    overflow(me, peer.rank(), Arrival.RECEIVE_FIRST, ReceiveCall.IRECV, room.of(bytes), bytes);
  }

  /** Handlers of our own on all three candidates show where the error goes, without an abort. */
  @MpiTest(
      rules = {MRECV_ERROR_HANDLER, OVERFLOW_DETECTED},
      erroneous = true)
  void matchedReceiveRaisesOnItsCommunicator(Rank me, @Only({"MPROBE", "IMPROBE"}) Probe call) {
    if (me.is(1)) {
      me.send(1, 8, 0, TAG).run();
      return;
    }
    var receive = me.receive(8, 1, TAG).typed(4, BYTE).after(call, me.probe(call, 1, TAG));
    var handlers = new ErrorHandlers(me);
    // Some libraries return success once a handler of the user's has run.
    boolean raised = errorOf(receive::run).isPresent() || !handlers.codes().isEmpty();
    me.observe(OVERFLOW_DETECTED, () -> raised ? "raised" : "not raised");
    if (raised) {
      me.check(MRECV_ERROR_HANDLER, handlers::invoked, ErrorHandlers.onlyTheTests());
    }
  }

  /** The buffer has room for the whole message, so a library that overruns harms nothing. */
  private static void overflow(
      Rank me, int sender, Arrival order, ReceiveCall call, int room, int bytes) {
    var send = me.send(1, bytes, 0, TAG);
    var receive = me.receive(bytes, sender, TAG).typed(room, BYTE).as(call);
    Exchange.start(
        me,
        order,
        sender,
        List.of(send),
        order == Arrival.RECEIVE_FIRST ? List.of(receive) : List.of());
    if (me.is(0)) {
      Optional<ErrorClass> error = errorOf(receive::finish);
      me.observe(OVERFLOW_DETECTED, () -> error.isPresent() ? "raised" : "not raised");
      error.ifPresent(
          found ->
              me.check(OVERFLOW_ERROR_CLASS, found::cName, value("class", "MPI_ERR_TRUNCATE")));
      boolean contained = Payload.firstWritten(receive.memory().asSlice(room)) < 0;
      me.observe(OVERFLOW_CONTAINED, () -> contained ? "contained" : "wrote past the buffer");
    }
    // Some libraries tell the sender too.
    errorOf(send::await);
  }
}
