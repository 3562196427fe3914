package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.model.BasicType.INT;
import static io.github.mpitck.model.Trees.array;
import static io.github.mpitck.model.Trees.indexed;
import static io.github.mpitck.model.Trees.member;
import static io.github.mpitck.model.Trees.struct;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.model.Footprint;
import io.github.mpitck.model.TypeTree;

/** A message from rank 1 to rank 0, with a type at each end. Every rank describes it. */
final class Crossing {
  private static final int TAG = 3;

  final Datatype sendType;
  final Datatype receiveType;
  final Send send;
  final Receive receive;

  private final Rank me;
  private final TypeTree from;
  private final int sent;
  private final TypeTree to;
  private final int room;

  /** Neither type may have entries before its buffer. */
  Crossing(Rank me, TypeTree from, int sent, TypeTree to, int room) {
    this.me = me;
    this.from = from;
    this.sent = sent;
    this.to = to;
    this.room = room;
    var types = new Types(me);
    sendType = types.committed(from);
    receiveType = types.committed(to);
    send =
        me.send(Region.PAYLOAD, new Footprint(from, sent).length(), 0, TAG).typed(sent, sendType);
    receive = me.receive(new Footprint(to, room).length(), 1, TAG).typed(room, receiveType);
  }

  /** Items of five ints, whose layouts at the two ends differ and both have gaps. */
  static Crossing ofInts(Rank me, int count) {
    return new Crossing(
        me,
        indexed(array(2, 3), array(5, 1), INT),
        count,
        struct(member(1, 4, HOLED), member(2, 32, INT)),
        count);
  }

  /** This rank's end. */
  Transfer<?> mine() {
    return me.is(0) ? receive : send;
  }

  /** Waits until the message can be probed. */
  void awaitArrival() {
    me.awaitArrival(1, TAG);
  }

  /** Completes this rank's end, starting it if need be, and on rank 0 checks what arrived. */
  boolean finish(String rule) {
    if (!me.is(0)) {
      return me.check(rule, send::finish);
    }
    return me.check(
        rule,
        () -> Region.of(receive.finish(), to, room),
        Region.holding(Region.filled(me, from, sent).message()));
  }

  /** The receive buffer. */
  Region target() {
    return Region.of(receive, to, room);
  }
}
