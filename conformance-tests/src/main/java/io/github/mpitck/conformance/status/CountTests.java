package io.github.mpitck.conformance.status;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.api.Datatype.CHAR;
import static io.github.mpitck.api.Datatype.C_DOUBLE_COMPLEX;
import static io.github.mpitck.api.Datatype.DOUBLE;
import static io.github.mpitck.api.Datatype.DOUBLE_INT;
import static io.github.mpitck.api.Datatype.INT;
import static io.github.mpitck.api.Datatype.LONG_DOUBLE;
import static io.github.mpitck.api.Datatype.SHORT;
import static io.github.mpitck.api.Datatype.TWO_INT;
import static io.github.mpitck.api.Mpi.UNDEFINED;
import static io.github.mpitck.conformance.status.StatusRules.BASIC_COUNT_EQUALS_ELEMENTS;
import static io.github.mpitck.conformance.status.StatusRules.COUNT_IS_IN_COPIES;
import static io.github.mpitck.conformance.status.StatusRules.ELEMENTS_AFTER_PROBE;
import static io.github.mpitck.conformance.status.StatusRules.ELEMENTS_ARE_BASIC;
import static io.github.mpitck.conformance.status.StatusRules.PAIR_ELEMENTS;
import static io.github.mpitck.conformance.status.StatusRules.PARTIAL_COUNT_UNDEFINED;
import static io.github.mpitck.conformance.status.StatusRules.QUERIES_CHANGE_NOTHING;
import static io.github.mpitck.conformance.status.StatusRules.REUSE_OVERWRITES;
import static io.github.mpitck.conformance.status.StatusRules.ZERO_SIZE_TYPE_COUNTS_ZERO;
import static io.github.mpitck.conformance.status.StatusRules.ZERO_SIZE_TYPE_WITH_DATA;
import static io.github.mpitck.conformance.status.Width.number;
import static io.github.mpitck.harness.test.Expect.envelope;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Arrival;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Probe;
import io.github.mpitck.harness.variant.ReceiveCall;
import java.util.List;
import java.util.function.Supplier;

/** Rank 0 counts what it has received. */
final class CountTests {
  private static final int TAG = 7;
  private static final int COPIES = 3;
  private static final int ROOM = 128 * COPIES;

  /** One message of each length, from no element to three whole copies. */
  @MpiTest(rules = {ELEMENTS_ARE_BASIC, COUNT_IS_IN_COPIES, PARTIAL_COUNT_UNDEFINED})
  void messageEndsAtEveryElement(Rank me, Mpi mpi, Shape shape, ReceiveCall call, Width width) {
    Datatype type = shape.make(me);
    for (int sent = 0; sent <= COPIES * shape.signature().size(); sent++) {
      if (me.is(1)) {
        sendElements(me, shape, sent);
        continue;
      }
      Status status = me.receive(ROOM, 1, TAG).typed(COPIES, type).as(call).run().status();
      long copies = shape.copiesIn(sent);
      me.check(
          ELEMENTS_ARE_BASIC, () -> width.elements(mpi, status, type), number("elements", sent));
      me.check(
          copies == UNDEFINED ? PARTIAL_COUNT_UNDEFINED : COUNT_IS_IN_COPIES,
          () -> width.count(mpi, status, type),
          number("count", copies));
    }
  }

  @MpiTest(rules = ELEMENTS_AFTER_PROBE)
  void probedMessageIsCounted(Rank me, Mpi mpi, Shape shape, Probe call) {
    Datatype type = shape.make(me);
    for (int sent = 0; sent <= 2 * shape.signature().size(); sent++) {
      if (me.is(1)) {
        sendElements(me, shape, sent);
        continue;
      }
      var found = me.probe(call, 1, TAG);
      me.check(
          ELEMENTS_AFTER_PROBE,
          () -> Width.INT.elements(mpi, found.status(), type),
          number("elements", sent));
      me.check(
          ELEMENTS_AFTER_PROBE,
          () -> Width.INT.count(mpi, found.status(), type),
          number("count", shape.copiesIn(sent)));
      me.receive(ROOM, 1, TAG).typed(COPIES, type).after(call, found).run();
    }
  }

  @MpiTest(rules = {COUNT_IS_IN_COPIES, ELEMENTS_ARE_BASIC})
  void manyCopiesAreCounted(
      Rank me, Mpi mpi, Shape shape, Completion call, @Ints({100, 9000}) int copies) {
    Datatype type = shape.make(me);
    if (me.is(1)) {
      me.send(1, 128 * copies, 0, TAG).typed(copies, type).run();
      return;
    }
    Status status =
        me.receive(128 * (copies + 1), 1, TAG)
            .typed(copies + 1, type)
            .start()
            .complete(call)
            .status();
    me.check(COUNT_IS_IN_COPIES, () -> Width.INT.count(mpi, status, type), number("count", copies));
    me.check(
        ELEMENTS_ARE_BASIC,
        () -> Width.INT.elements(mpi, status, type),
        number("elements", (long) copies * shape.signature().size()));
  }

  @MpiTest(rules = {BASIC_COUNT_EQUALS_ELEMENTS, QUERIES_CHANGE_NOTHING})
  void basicTypesCountAlike(Rank me, Mpi mpi, Width width, @Ints({0, 1, 5, 70_000}) int count) {
    for (Datatype type : List.of(BYTE, CHAR, SHORT, INT, DOUBLE, LONG_DOUBLE, C_DOUBLE_COMPLEX)) {
      if (me.is(1)) {
        me.send(1, 16 * count, 0, TAG).typed(count, type).run();
        continue;
      }
      Status status = me.receive(16 * count + 16, 1, TAG).typed(count + 1, type).run().status();
      Supplier<List<Object>> all =
          () ->
              List.of(
                  status.source(),
                  status.tag(),
                  status.error(),
                  width.count(mpi, status, type),
                  width.elements(mpi, status, type),
                  mpi.testCancelled(status));
      List<Object> first = all.get();
      me.check(
          BASIC_COUNT_EQUALS_ELEMENTS,
          () -> first.subList(3, 5),
          value("count and elements", List.of((long) count, (long) count)));
      me.check(
          QUERIES_CHANGE_NOTHING,
          all,
          value("source, tag, error, count, elements and cancelled", first));
    }
  }

  /** Ways to make a type with no elements. */
  enum Empty {
    NO_COPIES,
    NO_BLOCKS,
    EMPTY_BLOCKS;

    Datatype make(Rank me) {
      return me.committed(
          switch (this) {
            case NO_COPIES -> me.mpi().typeContiguous(0, INT);
            case NO_BLOCKS -> me.mpi().typeVector(0, 1, 1, INT);
            case EMPTY_BLOCKS -> me.mpi().typeVector(2, 0, 1, INT);
          });
    }
  }

  @MpiTest(rules = {ZERO_SIZE_TYPE_COUNTS_ZERO, ZERO_SIZE_TYPE_WITH_DATA})
  void typeOfSizeZero(Rank me, Mpi mpi, Empty empty, @Except("X") Width width) {
    Datatype type = empty.make(me);
    if (me.is(1)) {
      me.send(1, 0, 0, TAG).typed(0, INT).run();
      me.send(2, 4, 0, TAG).typed(1, INT).run();
      return;
    }
    Status nothing = me.receive(64, 1, TAG).typed(2, type).run().status();
    me.check(ZERO_SIZE_TYPE_COUNTS_ZERO, () -> width.count(mpi, nothing, type), number("count", 0));
    Status something = me.probe(Probe.PROBE, 1, TAG).status();
    me.receive(4, 1, TAG).typed(1, INT).run();
    me.check(
        ZERO_SIZE_TYPE_WITH_DATA,
        () -> width.count(mpi, something, type),
        number("count", UNDEFINED));
  }

  /** The large count reaches into whatever a library keeps its high bits in. */
  @MpiTest(rules = REUSE_OVERWRITES)
  void statusHeldAnotherCount(
      Rank me, Mpi mpi, ReceiveCall call, Arrival order, @Ints({0, MEDIUM}) int bytes) {
    Status status = me.status();
    Runnable receiving =
        () ->
            me.check(
                REUSE_OVERWRITES,
                me.receive(MEDIUM, 1, TAG).as(call).into(status)::run,
                envelope(1, TAG, bytes));
    (me.is(0)
            ? me.receive(2 * MEDIUM, 1, TAG + 1).as(call).into(status)
            : me.send(1, 2 * MEDIUM, 0, TAG + 1))
        .run();
    me.meet(order, me.send(2, bytes, 0, TAG), receiving);
    mpi.statusSetElements(status, DOUBLE, Integer.MAX_VALUE);
    me.meet(order, me.send(3, bytes, 0, TAG), receiving);
  }

  @MpiTest(rules = PAIR_ELEMENTS)
  void pairsAreCounted(Rank me, Mpi mpi, boolean mixed) {
    Datatype pair = mixed ? DOUBLE_INT : TWO_INT;
    if (me.is(1)) {
      me.send(1, 48, 0, TAG).typed(3, pair).run();
    } else {
      Status status = me.receive(48, 1, TAG).typed(3, pair).run().status();
      me.observe(
          PAIR_ELEMENTS, () -> "three pairs are " + mpi.getElements(status, pair) + " elements");
    }
  }

  private static void sendElements(Rank me, Shape shape, int elements) {
    var send = me.send(1, 8 * elements, 0, TAG);
    (elements == 0 ? send.typed(0, INT) : send.typed(1, shape.prefix(me, elements))).run();
  }
}
