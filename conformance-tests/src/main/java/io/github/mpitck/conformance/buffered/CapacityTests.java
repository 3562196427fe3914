package io.github.mpitck.conformance.buffered;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.api.Datatype.INT;
import static io.github.mpitck.conformance.buffered.BufferedRules.GAPS_TAKE_NO_SPACE;
import static io.github.mpitck.conformance.buffered.BufferedRules.MODEL_CAPACITY;
import static io.github.mpitck.conformance.buffered.BufferedRules.ONLY_BUFFERED_SENDS_USE_IT;
import static io.github.mpitck.conformance.buffered.BufferedRules.OVERFLOW_DETECTED;
import static io.github.mpitck.conformance.buffered.BufferedRules.OVERFLOW_ERROR_CLASS;
import static io.github.mpitck.conformance.buffered.BufferedRules.SPACE_IS_RECLAIMED;
import static io.github.mpitck.conformance.buffered.BufferedRules.STAYS_WITHIN_BUFFER;
import static io.github.mpitck.conformance.buffered.Space.TAG;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Expect.yes;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;

/** How much a buffer holds. Only messages that are too long to go eagerly really stay in it. */
final class CapacityTests {
  private static final int LONG = 300_007;

  /** Rounding for alignment wastes most on a length that is one past a round number. */
  @MpiTest(rules = MODEL_CAPACITY)
  void bufferOfExactlyTheModelsSize(
      Rank me,
      Form form,
      @Ints({1, 3}) int messages,
      @Ints({0, 1021, 131_072, 131_073, LONG}) int bytes) {
    if (me.is(1)) {
      Level.PROCESS.attachUntilTheEnd(
          me, me.poisoned((long) messages * Space.exactly(me, bytes, BYTE)));
    }
    Space.expectAllFit(me, MODEL_CAPACITY, messages, bytes, form);
  }

  @MpiTest(rules = STAYS_WITHIN_BUFFER)
  void bufferStartsAtAnOddAddress(
      Rank me, Level level, @Ints({0, 1, 7}) int offset, @Ints({1021, LONG}) int bytes) {
    long size = Space.roomFor(me, 2, bytes).byteSize() + 1;
    MemorySegment whole = me.poisoned(64 + offset + size + 64);
    if (me.is(1)) {
      level.attach(me, whole.asSlice(64 + offset, size));
    }
    Space.expectAllFit(me, STAYS_WITHIN_BUFFER, 2, bytes, Form.BLOCKING);
    if (me.is(1)) {
      level.detach(me, new PointerRef());
      for (MemorySegment outside :
          List.of(whole.asSlice(0, 64 + offset), whole.asSlice(64 + offset + size))) {
        me.check(
            STAYS_WITHIN_BUFFER,
            () -> Payload.firstWritten(outside) < 0,
            yes("no write outside the buffer", "one was made"));
      }
    }
  }

  /** With room for two, one message is always pending, so the queue has to wrap around. */
  @MpiTest(rules = SPACE_IS_RECLAIMED)
  void streamPassesThroughASmallBuffer(
      Rank me, Level level, Form form, @Ints({1, 2}) int room, @Ints({1021, LONG}) int bytes) {
    if (me.is(1)) {
      level.attachUntilTheEnd(me, Space.roomFor(me, room, bytes));
    }
    int received = 0;
    int sent = 0;
    while (sent < 8
        && me.share(
            1,
            me.is(1) && me.check(SPACE_IS_RECLAIMED, Space.send(me, sent + 1, bytes, form)::run))) {
      if (++sent - received == room) {
        received++;
        receiveOne(me, bytes);
      }
      me.sync();
    }
    while (received < sent) {
      received++;
      receiveOne(me, bytes);
    }
  }

  @MpiTest(rules = GAPS_TAKE_NO_SPACE)
  void sparseMessageNeedsOnlyItsData(Rank me, Mpi mpi, Form form) {
    int ints = 50_000;
    Datatype sparse = me.committed(mpi.typeVector(ints, 1, 8, INT));
    if (me.is(1)) {
      Level.PROCESS.attachUntilTheEnd(me, me.poisoned(Space.exactly(me, 1, sparse) + Space.SPARE));
    }
    boolean accepted =
        me.is(1)
            && me.check(
                GAPS_TAKE_NO_SPACE, Space.send(me, 1, 32 * ints, form).typed(1, sparse)::run);
    if (me.share(1, accepted) && me.is(0)) {
      me.check(
          GAPS_TAKE_NO_SPACE,
          () -> me.receive(4 * ints, 1, TAG).typed(ints, INT).run().count(INT),
          value("count", ints));
    }
  }

  @MpiTest(rules = ONLY_BUFFERED_SENDS_USE_IT)
  void otherSendsArePendingToo(Rank me) {
    var others =
        List.of(me.send(1, LONG, 0, TAG + 1), me.send(2, LONG, 0, TAG + 1).as(Mode.SYNCHRONOUS));
    if (me.is(1)) {
      Level.PROCESS.attachUntilTheEnd(me, Space.roomFor(me, 1, LONG));
      me.check(ONLY_BUFFERED_SENDS_USE_IT, Space.send(me, 3, LONG, Form.PERSISTENT)::create);
      me.check(ONLY_BUFFERED_SENDS_USE_IT, () -> others.forEach(Send::start));
    }
    Space.expectAllFit(me, ONLY_BUFFERED_SENDS_USE_IT, 1, LONG, Form.BLOCKING);
    for (Send other : others) {
      (me.is(0) ? me.receive(LONG, 1, TAG + 1).start() : other).await();
    }
  }

  @MpiTest(
      rules = {OVERFLOW_ERROR_CLASS, OVERFLOW_DETECTED},
      erroneous = true)
  void messageDoesNotFit(Rank me, @Except("PERSISTENT") Form form, boolean anyBuffer) {
    Optional<ErrorClass> error = Optional.empty();
    if (me.is(1)) {
      if (anyBuffer) {
        Level.PROCESS.attachUntilTheEnd(me, Space.roomFor(me, 1, LONG / 2));
      }
      error = errorOf(Space.send(me, 1, LONG, form)::run);
      error.ifPresent(
          found -> me.check(OVERFLOW_ERROR_CLASS, found::cName, value("class", "MPI_ERR_BUFFER")));
    }
    boolean raised = me.share(1, error.isPresent());
    me.observe(OVERFLOW_DETECTED, () -> raised ? "raised" : "not raised");
    if (me.is(0) && !raised) {
      me.receive(LONG, 1, TAG).run();
    }
  }

  /** The reply comes after whatever tells the sender that the message has left its buffer. */
  private static void receiveOne(Rank me, int bytes) {
    if (me.is(0)) {
      me.receive(bytes, 1, TAG).run();
      me.send(0, 0, 1, TAG).as(Mode.SYNCHRONOUS).run();
    } else {
      me.receive(0, 0, TAG).run();
    }
  }
}
