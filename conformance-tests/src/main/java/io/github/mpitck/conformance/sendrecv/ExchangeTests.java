package io.github.mpitck.conformance.sendrecv;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.api.Datatype.DOUBLE;
import static io.github.mpitck.api.Datatype.INT;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.EXCHANGES;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.HALVES_ARE_CONCURRENT;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.INPUTS_ARE_LEFT_ALONE;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.LARGE_COUNT_FORMS;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.MESSAGE_IS_ORDINARY;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.NONBLOCKING_IS_LOCAL;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.NONBLOCKING_STATUS;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.REPLACE_KEEPS_THE_REST;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.REPLACE_SENDS_OLD_CONTENTS;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.RETURNS_AFTER_BOTH;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.STATUS_IS_OF_RECEIVE;
import static io.github.mpitck.conformance.sendrecv.SendrecvRules.WITH_ONESELF;
import static io.github.mpitck.harness.test.Expect.envelope;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.messageOf;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Expect.yes;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Probe;
import io.github.mpitck.harness.variant.Wildcards;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Send-receive calls meet each other and plain calls. */
final class ExchangeTests {
  private static final int TAG = 7;

  @MpiTest(rules = EXCHANGES)
  void twoRanksSwapMessages(Rank me, Exchange call, Wildcards wildcards, @Sizes int bytes) {
    int peer = 1 - me.rank();
    var out = me.send(me.rank() + 1, bytes, peer, TAG + me.rank());
    var in = me.receive(bytes, wildcards.source(peer), wildcards.tag(TAG + peer));
    me.check(EXCHANGES, () -> call.run(me, out, in), message(peer + 1, bytes));
  }

  @MpiTest(rules = {EXCHANGES, INPUTS_ARE_LEFT_ALONE})
  void halvesDifferInLengthAndType(
      Rank me,
      @Only({"SENDRECV", "ISENDRECV"}) Exchange call,
      @Ints({0, 3, 30_000}) int ints,
      @Ints({0, 5, 20_000}) int doubles) {
    var out =
        me.is(0)
            ? me.send(1, 4 * ints, 1, TAG).typed(ints, INT)
            : me.send(2, 8 * doubles, 0, TAG).typed(doubles, DOUBLE);
    var in =
        me.is(0)
            ? me.receive(8 * doubles + 8, 1, TAG).typed(doubles + 1, DOUBLE)
            : me.receive(4 * ints, 0, TAG).typed(ints, INT);
    me.check(
        EXCHANGES,
        () -> call.run(me, out, in),
        me.is(0) ? message(2, 8 * doubles) : message(1, 4 * ints));
    me.check(INPUTS_ARE_LEFT_ALONE, () -> out, messageOf(out));
  }

  @MpiTest(rules = LARGE_COUNT_FORMS)
  void countsAreLargeCounts(Rank me, Mpi mpi, Exchange call, @Ints({SMALL, MEDIUM}) int bytes) {
    int peer = 1 - me.rank();
    var out = me.send(me.rank() + 1, bytes, peer, TAG);
    var in = me.receive(bytes, peer, TAG);
    MemorySegment data = out.prepared();
    MemorySegment room = in.prepared();
    Comm comm = me.comm();
    Status ignore = Status.IGNORE;
    me.check(
        LARGE_COUNT_FORMS,
        () -> {
          switch (call) {
            case SENDRECV ->
                mpi.sendrecvC(
                    data, bytes, BYTE, peer, TAG, room, bytes, BYTE, peer, TAG, comm, ignore);
            case SENDRECV_REPLACE ->
                mpi.sendrecvReplaceC(data, bytes, BYTE, peer, TAG, peer, TAG, comm, ignore);
            case ISENDRECV ->
                mpi.await(
                    mpi.isendrecvC(
                        data, bytes, BYTE, peer, TAG, room, bytes, BYTE, peer, TAG, comm),
                    ignore);
            case ISENDRECV_REPLACE ->
                mpi.await(
                    mpi.isendrecvReplaceC(data, bytes, BYTE, peer, TAG, peer, TAG, comm), ignore);
          }
          return call.replaces() ? out : in;
        },
        message(peer + 1, bytes));
  }

  /** Rank 1 uses blocking calls that each need one half of rank 0's call to go ahead alone. */
  @MpiTest(rules = {HALVES_ARE_CONCURRENT, REPLACE_SENDS_OLD_CONTENTS})
  void peerTakesTheHalvesOneAtATime(
      Rank me, Exchange call, boolean peerSendsFirst, @Sizes int bytes) {
    if (me.is(0)) {
      me.check(
          HALVES_ARE_CONCURRENT,
          () -> call.run(me, me.send(1, bytes, 1, TAG), me.receive(bytes, 1, TAG)),
          message(2, bytes));
      return;
    }
    var send = me.send(2, bytes, 0, TAG).as(Mode.SYNCHRONOUS, Form.BLOCKING);
    var receive = me.receive(bytes, 0, TAG).as(Form.BLOCKING);
    me.check(
        HALVES_ARE_CONCURRENT,
        () ->
            (peerSendsFirst ? List.of(send, receive) : List.of(receive, send))
                .forEach(Transfer::run));
    me.check(
        call.replaces() ? REPLACE_SENDS_OLD_CONTENTS : HALVES_ARE_CONCURRENT,
        () -> receive,
        message(1, bytes));
  }

  @MpiTest(ranks = 3, rules = HALVES_ARE_CONCURRENT)
  void shiftAroundARing(Rank me, Exchange call, @Ints({SMALL, 300_007}) int bytes) {
    int left = (me.rank() + 2) % 3;
    var out = me.send(me.rank() + 1, bytes, (me.rank() + 1) % 3, TAG);
    me.check(
        HALVES_ARE_CONCURRENT,
        () -> call.run(me, out, me.receive(bytes, left, TAG)),
        message(left + 1, bytes));
  }

  @MpiTest(rules = WITH_ONESELF)
  void rankSwapsWithItself(
      Rank me, Exchange call, @Only({"NONE", "BOTH"}) Wildcards wildcards, @Sizes int bytes) {
    var in = me.receive(bytes, wildcards.source(me.rank()), wildcards.tag(TAG));
    me.check(
        WITH_ONESELF, () -> call.run(me, me.send(1, bytes, me.rank(), TAG), in), message(1, bytes));
  }

  @MpiTest(rules = {STATUS_IS_OF_RECEIVE, NONBLOCKING_STATUS})
  void statusDescribesTheIncomingMessage(
      Rank me,
      Exchange call,
      @Only({"NONE", "BOTH"}) Wildcards wildcards,
      @Ints({0, SMALL, MEDIUM}) int bytes) {
    if (me.is(0)) {
      var in = me.receive(bytes + 9, wildcards.source(1), wildcards.tag(TAG + 1));
      call.run(me, me.send(1, bytes + 9, 1, TAG), in);
      me.check(
          call.blocks() ? STATUS_IS_OF_RECEIVE : NONBLOCKING_STATUS,
          () -> in,
          envelope(1, TAG + 1, bytes));
    } else {
      me.receive(bytes + 9, 0, TAG).run();
      me.send(2, bytes, 0, TAG + 1).run();
    }
  }

  @MpiTest(rules = MESSAGE_IS_ORDINARY)
  void messageLiesBetweenPlainOnes(
      Rank me, Exchange call, Probe probe, @Ints({SMALL, MEDIUM}) int bytes) {
    var sends =
        List.of(me.send(1, MEDIUM + 1, 1, TAG), me.send(2, bytes, 1, TAG), me.send(3, 1, 1, TAG));
    if (me.is(0)) {
      sends.getFirst().start();
      Runnable complete = call.start(me, sends.get(1), me.receive(bytes, 1, TAG));
      sends.getLast().start();
      complete.run();
      sends.forEach(Send::await);
      return;
    }
    var reply = me.send(4, bytes, 0, TAG).start();
    for (Send sent : sends) {
      var found = me.probe(probe, 0, TAG);
      me.check(MESSAGE_IS_ORDINARY, () -> found, envelope(0, TAG, sent.bytes()));
      me.check(
          MESSAGE_IS_ORDINARY,
          me.receive(MEDIUM + 1, 0, TAG).after(probe, found)::run,
          messageOf(sent));
    }
    reply.await();
  }

  /** Rank 1 completes the receiving half, and gives the call a moment to return on that alone. */
  @MpiTest(rules = RETURNS_AFTER_BOTH)
  void sendBufferIsOverwrittenAfterwards(
      Rank me, Exchange call, @Ints({SMALL, 300_007}) int bytes) {
    if (me.is(0)) {
      var out = me.send(1, bytes, 1, TAG);
      call.run(me, out, me.receive(bytes, 1, TAG));
      out.memory().fill((byte) 0);
      me.sync();
    } else {
      var receive = me.receive(bytes, 0, TAG);
      me.send(2, bytes, 0, TAG).run();
      me.syncAfterReleasing(receive::start);
      me.check(RETURNS_AFTER_BOTH, receive::finish, message(1, bytes));
    }
  }

  @MpiTest(rules = {REPLACE_KEEPS_THE_REST, REPLACE_SENDS_OLD_CONTENTS, INPUTS_ARE_LEFT_ALONE})
  void replacedBufferHasGapsAndATail(
      Rank me,
      Mpi mpi,
      @Only({"SENDRECV_REPLACE", "ISENDRECV_REPLACE"}) Exchange call,
      @Ints({1, 2}) int stride,
      @Ints({6, 30_000}) int ints,
      boolean shorter) {
    int arriving = shorter ? ints / 2 : ints;
    var incoming = me.send(2, 4 * arriving, 0, TAG).typed(arriving, INT);
    if (me.is(1)) {
      int[] old = me.send(1, 4 * stride * ints, 0, TAG).prepared().toArray(JAVA_INT);
      int[] sent = IntStream.range(0, ints).map(i -> old[stride * i]).toArray();
      var receive = me.receive(4 * ints, 0, TAG).typed(ints, INT);
      me.check(
          REPLACE_SENDS_OLD_CONTENTS,
          () -> Arrays.mismatch(sent, receive.run().memory().toArray(JAVA_INT)),
          value("first wrong int (-1 for none) at", -1));
      incoming.run();
      return;
    }
    Datatype type = mpi.typeVector(ints, 1, stride, INT);
    mpi.typeCommit(type);
    var out = me.send(1, 4 * stride * ints, 1, TAG).typed(1, type);
    int[] expected = out.prepared().toArray(JAVA_INT);
    int[] news = incoming.prepared().toArray(JAVA_INT);
    for (int i = 0; i < arriving; i++) {
      expected[stride * i] = news[i];
    }
    me.check(
        REPLACE_SENDS_OLD_CONTENTS,
        () -> {
          call.run(me, out, me.receive(0, 1, TAG));
        });
    me.check(
        REPLACE_KEEPS_THE_REST,
        () -> Arrays.mismatch(expected, out.memory().toArray(JAVA_INT)),
        value("first wrong int (-1 for none) at", -1));
    me.check(INPUTS_ARE_LEFT_ALONE, () -> mpi.typeFree(type));
  }

  @MpiTest(rules = NONBLOCKING_IS_LOCAL)
  void nonblockingCallReturnsAlone(
      Rank me,
      @Only({"ISENDRECV", "ISENDRECV_REPLACE"}) Exchange call,
      @Ints({SMALL, 300_007}) int bytes) {
    var out = me.send(1, bytes, 1 - me.rank(), TAG);
    var in = me.receive(bytes, 1 - me.rank(), TAG);
    if (me.is(0)) {
      Runnable complete = call.start(me, out, in);
      me.sync();
      complete.run();
    } else {
      Runnable answer = () -> Exchange.SENDRECV.run(me, out, in);
      if (me.check(
          NONBLOCKING_IS_LOCAL,
          () -> me.syncOrRescue(answer),
          yes("it returns", "it waited for the peer"))) {
        answer.run();
      }
    }
  }
}
