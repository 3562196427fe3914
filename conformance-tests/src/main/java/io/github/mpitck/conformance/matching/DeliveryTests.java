package io.github.mpitck.conformance.matching;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.conformance.matching.MatchingRules.ANY_SEND_MEETS_ANY_RECEIVE;
import static io.github.mpitck.conformance.matching.MatchingRules.COUNT_IS_IN_ELEMENTS;
import static io.github.mpitck.conformance.matching.MatchingRules.DATA_INTACT;
import static io.github.mpitck.conformance.matching.MatchingRules.RECEIVED_ONCE;
import static io.github.mpitck.conformance.matching.MatchingRules.SELF_SEND;
import static io.github.mpitck.conformance.matching.MatchingRules.SEND_BUFFER_REUSABLE;
import static io.github.mpitck.conformance.matching.MatchingRules.SEND_BUFFER_UNCHANGED;
import static io.github.mpitck.conformance.matching.MatchingRules.SHORT_MESSAGE_LEAVES_REST;
import static io.github.mpitck.conformance.matching.MatchingRules.STATUS_DESCRIBES_MESSAGE;
import static io.github.mpitck.conformance.matching.MatchingRules.STATUS_MAY_BE_IGNORED;
import static io.github.mpitck.harness.test.Expect.envelope;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.harness.variant.Arrival;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Peer;
import io.github.mpitck.harness.variant.ReceiveCall;
import io.github.mpitck.harness.variant.Wildcards;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One message to rank 0 arrives as it was sent. */
final class DeliveryTests {
  private static final int TAG = 7;

  @MpiTest(rules = {DATA_INTACT, STATUS_DESCRIBES_MESSAGE, SEND_BUFFER_UNCHANGED})
  void everySendReachesAPostedReceive(Rank me, Mode mode, Form form, @Sizes int bytes) {
    var send = me.send(1, bytes, 0, TAG).as(mode, form);
    var receive = me.receive(bytes, 1, TAG);
    Exchange.start(me, Arrival.RECEIVE_FIRST, 1, List.of(send), List.of(receive));
    if (me.is(0)) {
      me.check(DATA_INTACT, receive::await, message(1, bytes));
      me.check(STATUS_DESCRIBES_MESSAGE, () -> receive, envelope(1, TAG, bytes));
    } else {
      me.check(SEND_BUFFER_UNCHANGED, send::await, message(1, bytes));
    }
  }

  @MpiTest(rules = DATA_INTACT)
  void sameBuffersCarryOneMessageAfterAnother(
      Rank me,
      Mode mode,
      @Except("BLOCKING") Form form,
      @Ints({SMALL, MEDIUM, 300_007}) int bytes) {
    var send = me.send(0, bytes, 0, TAG).as(mode, form);
    Transfer<?> own = me.is(0) ? me.receive(bytes, 1, TAG).as(form) : send;
    for (int id = 1; id <= 3; id++) {
      send.carrying(id);
      me.check(DATA_INTACT, own.startInTurn()::await, message(id, bytes));
    }
  }

  /** Rank 0 gives the send a moment to complete first, as a buffered or eager one will. */
  @MpiTest(rules = SEND_BUFFER_REUSABLE)
  void bufferIsOverwrittenAfterTheSend(
      Rank me,
      @Except("READY") Mode mode,
      Form form,
      @Ints({SMALL, 1021, MEDIUM, 300_007}) int bytes) {
    var receive = me.receive(bytes, 1, TAG);
    if (me.is(0)) {
      me.syncAfterReleasing(receive::start);
      me.check(SEND_BUFFER_REUSABLE, receive::finish, message(1, bytes));
    } else {
      me.send(1, bytes, 0, TAG).as(mode, form).run().memory().fill((byte) 0);
      me.sync();
    }
  }

  @MpiTest(rules = {ANY_SEND_MEETS_ANY_RECEIVE, STATUS_DESCRIBES_MESSAGE})
  void everySendMeetsEveryReceive(
      Rank me,
      @Except("READY") Mode mode,
      Form form,
      ReceiveCall call,
      @Ints({SMALL, MEDIUM}) int bytes) {
    if (me.is(0)) {
      var receive = me.receive(bytes, 1, TAG).as(call);
      me.check(ANY_SEND_MEETS_ANY_RECEIVE, receive::run, message(1, bytes));
      me.check(STATUS_DESCRIBES_MESSAGE, () -> receive, envelope(1, TAG, bytes));
    } else {
      me.check(ANY_SEND_MEETS_ANY_RECEIVE, me.send(1, bytes, 0, TAG).as(mode, form)::run);
    }
  }

  @MpiTest(rules = ANY_SEND_MEETS_ANY_RECEIVE)
  void sendrecvMeetsPlainCalls(Rank me, Mpi mpi, @Sizes int bytes) {
    var in = me.receive(bytes, 1 - me.rank(), TAG);
    var out = me.send(me.rank() + 1, bytes, 1 - me.rank(), TAG);
    if (me.is(0)) {
      me.check(ANY_SEND_MEETS_ANY_RECEIVE, in::run, message(2, bytes));
      out.run();
    } else {
      me.check(
          ANY_SEND_MEETS_ANY_RECEIVE,
          () -> {
            mpi.sendrecv(
                out.prepared(),
                bytes,
                BYTE,
                0,
                TAG,
                in.prepared(),
                bytes,
                BYTE,
                0,
                TAG,
                me.comm(),
                in.status());
            return in;
          },
          message(1, bytes));
    }
  }

  /** Protocols switch at or near a power of two, less the size of some header. */
  @MpiTest(rules = DATA_INTACT)
  void everyLengthNearAPowerOfTwo(
      Rank me, Arrival order, @Ints({4, 6, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18, 20}) int power) {
    int[] offsets =
        power < 18
            ? new int[] {-128, -64, -56, -48, -40, -32, -24, -16, -9, -8, -1, 0, 1, 8}
            : new int[] {-1, 0, 1};
    int[] lengths =
        power == 4
            ? IntStream.rangeClosed(0, 40).toArray()
            : Arrays.stream(offsets).map(o -> (1 << power) + o).filter(n -> n > 0).toArray();
    List<Send> sends =
        IntStream.range(0, lengths.length).mapToObj(i -> me.send(i + 1, lengths[i], 0, i)).toList();
    List<Receive> receives =
        IntStream.range(0, lengths.length).mapToObj(i -> me.receive(lengths[i], 1, i)).toList();
    Exchange.start(me, order, 1, sends, receives);
    for (int i = 0; me.is(0) && i < lengths.length; i++) {
      me.check(DATA_INTACT, receives.get(i)::await, message(i + 1, lengths[i]));
    }
    sends.forEach(Send::await);
  }

  @MpiTest(rules = {SHORT_MESSAGE_LEAVES_REST, STATUS_DESCRIBES_MESSAGE})
  void shortMessageMeetsAPostedReceive(
      Rank me,
      Peer peer,
      @Except("BLOCKING") Form form,
      @Ints({1, 1_000_000}) int spare,
      @Sizes int bytes) {
    var send = me.send(1, bytes, 0, TAG);
    var receive = me.receive(bytes + spare, peer.rank(), TAG).as(form);
    Exchange.start(me, Arrival.RECEIVE_FIRST, peer.rank(), List.of(send), List.of(receive));
    expectShortMessage(me, receive, peer.rank(), bytes);
    send.await();
  }

  @MpiTest(rules = {SHORT_MESSAGE_LEAVES_REST, STATUS_DESCRIBES_MESSAGE})
  void shortMessageWaitsForItsReceive(
      Rank me, ReceiveCall call, @Ints({1, 1_000_000}) int spare, @Sizes int bytes) {
    var send = me.send(1, bytes, 0, TAG);
    var receive = me.receive(bytes + spare, 1, TAG).as(call);
    Exchange.start(me, Arrival.MESSAGE_FIRST, 1, List.of(send), List.of(receive));
    expectShortMessage(me, receive, 1, bytes);
    send.await();
  }

  @MpiTest(rules = {SHORT_MESSAGE_LEAVES_REST, STATUS_DESCRIBES_MESSAGE})
  void shortMessageMeetsABlockedReceive(
      Rank me,
      @Only({"RECV", "SENDRECV", "MRECV"}) ReceiveCall call,
      @Only({"NONE", "BOTH"}) Wildcards wildcards,
      @Ints({0, SMALL, MEDIUM}) int bytes) {
    var receive = me.receive(2 * MEDIUM, wildcards.source(1), wildcards.tag(TAG)).as(call);
    me.meet(
        Arrival.RECEIVE_FIRST,
        me.send(1, bytes, 0, TAG),
        () -> expectShortMessage(me, receive.start(), 1, bytes));
  }

  @MpiTest(rules = {SELF_SEND, STATUS_DESCRIBES_MESSAGE})
  void messageToOneself(
      Rank me, @Except("READY") Mode mode, Arrival order, boolean onCommSelf, @Sizes int bytes) {
    Comm comm = onCommSelf ? Comm.SELF : me.comm();
    int self = onCommSelf ? 0 : me.rank();
    var send = me.send(1, bytes, self, TAG).as(mode).on(comm);
    var receive = me.receive(bytes, self, TAG).on(comm);
    if (me.is(1)) {
      me.check(
          SELF_SEND,
          () ->
              (order == Arrival.MESSAGE_FIRST ? List.of(send, receive) : List.of(receive, send))
                  .forEach(Transfer::start));
      me.check(SELF_SEND, receive::await, message(1, bytes));
      me.check(SELF_SEND, send::await);
      me.check(STATUS_DESCRIBES_MESSAGE, () -> receive, envelope(self, TAG, bytes));
    }
  }

  @MpiTest(rules = STATUS_MAY_BE_IGNORED)
  void statusIsIgnored(Rank me, ReceiveCall call, @Ints({SMALL, MEDIUM}) int bytes) {
    if (me.is(0)) {
      me.check(
          STATUS_MAY_BE_IGNORED,
          me.receive(bytes, ANY_SOURCE, ANY_TAG).as(call).into(Status.IGNORE)::run,
          message(1, bytes));
    } else {
      me.send(1, bytes, 0, TAG).run();
    }
  }

  @MpiTest(rules = RECEIVED_ONCE)
  void receivedMessageIsGone(
      Rank me,
      Mpi mpi,
      ReceiveCall call,
      Wildcards wildcards,
      @Ints({0, SMALL, MEDIUM}) int bytes) {
    var send = me.send(1, bytes, 0, TAG);
    var receive = me.receive(bytes, wildcards.source(1), wildcards.tag(TAG)).as(call);
    Exchange.start(me, Arrival.MESSAGE_FIRST, 1, List.of(send), List.of(receive));
    send.await();
    receive.await();
    me.sync();
    for (Wildcards other : Wildcards.values()) {
      me.check(
          RECEIVED_ONCE,
          () -> mpi.iprobe(other.source(1), other.tag(TAG), me.comm(), me.status()),
          no("no message is left", "MPI_Iprobe finds one"));
    }
  }

  /** The predefined C types that have no padding, with their sizes on 64-bit Linux. */
  enum Element {
    CHAR(Datatype.CHAR, 1),
    SIGNED_CHAR(Datatype.SIGNED_CHAR, 1),
    UNSIGNED_CHAR(Datatype.UNSIGNED_CHAR, 1),
    WCHAR(Datatype.WCHAR, 4),
    SHORT(Datatype.SHORT, 2),
    UNSIGNED_SHORT(Datatype.UNSIGNED_SHORT, 2),
    INT(Datatype.INT, 4),
    UNSIGNED(Datatype.UNSIGNED, 4),
    LONG(Datatype.LONG, 8),
    UNSIGNED_LONG(Datatype.UNSIGNED_LONG, 8),
    LONG_LONG(Datatype.LONG_LONG, 8),
    UNSIGNED_LONG_LONG(Datatype.UNSIGNED_LONG_LONG, 8),
    FLOAT(Datatype.FLOAT, 4),
    DOUBLE(Datatype.DOUBLE, 8),
    INT8_T(Datatype.INT8_T, 1),
    INT16_T(Datatype.INT16_T, 2),
    INT32_T(Datatype.INT32_T, 4),
    INT64_T(Datatype.INT64_T, 8),
    UINT8_T(Datatype.UINT8_T, 1),
    UINT16_T(Datatype.UINT16_T, 2),
    UINT32_T(Datatype.UINT32_T, 4),
    UINT64_T(Datatype.UINT64_T, 8),
    C_FLOAT_COMPLEX(Datatype.C_FLOAT_COMPLEX, 8),
    C_DOUBLE_COMPLEX(Datatype.C_DOUBLE_COMPLEX, 16),
    AINT(Datatype.AINT, 8),
    OFFSET(Datatype.OFFSET, 8),
    COUNT(Datatype.COUNT, 8);

    @SuppressWarnings("ImmutableEnumChecker") // A predefined handle cannot be written.
    final Datatype type;

    final int size;

    Element(Datatype type, int size) {
      this.type = type;
      this.size = size;
    }
  }

  @MpiTest(rules = {COUNT_IS_IN_ELEMENTS, STATUS_DESCRIBES_MESSAGE})
  void countOfEveryBasicType(Rank me, Element element, @Ints({3, 20_001}) int count) {
    int bytes = count * element.size;
    if (me.is(0)) {
      var receive = me.receive(bytes + element.size, 1, TAG).typed(count + 1, element.type);
      me.check(COUNT_IS_IN_ELEMENTS, receive::run, message(1, bytes));
      me.check(STATUS_DESCRIBES_MESSAGE, () -> receive.count(element.type), value("count", count));
    } else {
      me.send(1, bytes, 0, TAG).typed(count, element.type).run();
    }
  }

  private static void expectShortMessage(Rank me, Receive receive, int source, int bytes) {
    if (me.is(0)) {
      me.check(SHORT_MESSAGE_LEAVES_REST, receive::await, message(1, bytes));
      me.check(STATUS_DESCRIBES_MESSAGE, () -> receive, envelope(source, TAG, bytes));
    }
  }
}
