package io.github.mpitck.conformance.matching;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.conformance.matching.MatchingRules.MPROBE_PROC_NULL;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_FINDS_MESSAGE;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_FINDS_ONLY_MATCHES;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_LEAVES_MESSAGE;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_PROC_NULL;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_SEES_WHAT_RECV_WOULD;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_SKIPS_MATCHED_MESSAGE;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_STATUS_MAY_BE_IGNORED;
import static io.github.mpitck.conformance.matching.MatchingRules.PROBE_STATUS_NOT_CANCELLED;
import static io.github.mpitck.harness.test.Expect.envelope;
import static io.github.mpitck.harness.test.Expect.fromNobody;
import static io.github.mpitck.harness.test.Expect.handle;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.messageOf;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.notCancelled;
import static io.github.mpitck.harness.test.Expect.untouched;
import static io.github.mpitck.harness.test.Expect.yes;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.Message;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Probed;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.variant.Arrival;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Peer;
import io.github.mpitck.harness.variant.Probe;
import io.github.mpitck.harness.variant.ReceiveCall;
import io.github.mpitck.harness.variant.Wildcards;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Rank 0 probes. What holds for all four probes is tested on all four. */
final class ProbeTests {
  private static final int TAG = 7;

  @MpiTest(rules = {PROBE_FINDS_MESSAGE, PROBE_SEES_WHAT_RECV_WOULD})
  void probeDescribesTheMessage(
      Rank me, Probe call, Peer peer, Wildcards wildcards, @Sizes int bytes) {
    var send = me.send(1, bytes, 0, TAG);
    me.sync();
    if (me.is(peer.rank())) {
      send.start();
    }
    if (me.is(0)) {
      expectProbed(me, call, wildcards, send, peer.rank(), TAG);
    }
    send.await();
  }

  @MpiTest(rules = {PROBE_FINDS_MESSAGE, PROBE_SEES_WHAT_RECV_WOULD})
  void probeFindsEveryKindOfSend(
      Rank me,
      Probe call,
      @Except("READY") Mode mode,
      Form form,
      @Ints({SMALL, MEDIUM}) int bytes) {
    var send = me.send(1, bytes, 0, TAG).as(mode, form);
    if (me.is(0)) {
      expectProbed(me, call, Wildcards.NONE, send, 1, TAG);
    } else {
      send.run();
    }
  }

  /** Each message has its own length, by which the probe tells which it has found. */
  @MpiTest(rules = {PROBE_SEES_WHAT_RECV_WOULD, PROBE_FINDS_MESSAGE})
  void probeFindsTheEarliestMatch(Rank me, Probe call, Wildcards wildcards, boolean largeFirst) {
    int[] tags = {TAG + 1, TAG, TAG - 1, TAG};
    List<Send> sends =
        IntStream.range(0, 4)
            .mapToObj(i -> me.send(i + 1, (i < 2 == largeFirst ? MEDIUM : SMALL) + i, 0, tags[i]))
            .toList();
    Exchange.start(me, Arrival.MESSAGE_FIRST, 1, sends, List.of());
    if (me.is(0)) {
      int[] order = wildcards.tag(TAG) == ANY_TAG ? new int[] {0, 1, 2, 3} : new int[] {1, 3, 2, 0};
      for (int i : order) {
        expectProbed(me, call, wildcards, sends.get(i), 1, tags[i]);
      }
    }
    sends.forEach(Send::await);
  }

  @MpiTest(
      ranks = 3,
      rules = {PROBE_SEES_WHAT_RECV_WOULD, PROBE_FINDS_MESSAGE})
  void probeNamesTheRightSender(Rank me, Probe call) {
    var send = me.send(me.rank() + 1, SMALL + me.rank(), 0, TAG).start();
    if (me.is(0)) {
      IntStream.range(0, 3).forEach(source -> me.awaitArrival(source, TAG));
      expectProbed(me, call, Wildcards.TAG, me.send(3, SMALL + 2, 0, TAG), 2, TAG);
      for (int i = 0; i < 2; i++) {
        var found = me.probe(call, ANY_SOURCE, TAG);
        int source = found.status().source();
        me.check(PROBE_SEES_WHAT_RECV_WOULD, () -> found, envelope(source, TAG, SMALL + source));
        // Not from any source: §3.8.1 warns that such a receive may choose another sender.
        me.check(
            PROBE_SEES_WHAT_RECV_WOULD,
            me.receive(MEDIUM, source, TAG).after(call, found)::run,
            message(source + 1, SMALL + source));
      }
    }
    me.sync();
    send.await();
  }

  @MpiTest(rules = PROBE_FINDS_ONLY_MATCHES)
  void probeIgnoresOtherEnvelopes(
      Rank me,
      Mpi mpi,
      @Only({"IPROBE", "IMPROBE"}) Probe call,
      @Ints({0, SMALL, MEDIUM}) int bytes) {
    BiConsumer<Integer, Integer> expectNothing =
        (source, tag) ->
            me.check(
                PROBE_FINDS_ONLY_MATCHES,
                () -> call.call(mpi, source, tag, me.comm(), new Message(), me.status()),
                no("no message is found", "the probe found one"));
    expectNothing.accept(ANY_SOURCE, ANY_TAG);
    me.sync();
    var send = me.send(1, bytes, 0, TAG);
    if (me.is(0)) {
      me.awaitArrival(1, TAG);
      expectNothing.accept(1, TAG + 1);
      expectNothing.accept(1, 0);
      expectNothing.accept(ANY_SOURCE, TAG + 1);
      expectNothing.accept(0, TAG);
      expectNothing.accept(0, ANY_TAG);
      me.receive(bytes, 1, TAG).run();
    } else {
      send.start();
      expectNothing.accept(ANY_SOURCE, ANY_TAG);
      send.await();
    }
  }

  @MpiTest(rules = {PROBE_FINDS_ONLY_MATCHES, PROBE_FINDS_MESSAGE, PROBE_SEES_WHAT_RECV_WOULD})
  void probeWaitsPastAnotherMessage(
      Rank me, Probe call, @Only({"NONE", "SOURCE"}) Wildcards wildcards) {
    var wanted = me.send(2, SMALL, 0, TAG);
    if (me.is(0)) {
      expectProbed(me, call, wildcards, wanted, 1, TAG);
      me.sync();
      me.receive(1, 1, TAG + 1).run();
    } else {
      var other = me.send(1, 1, 0, TAG + 1).start();
      me.check(
          PROBE_FINDS_ONLY_MATCHES,
          () -> me.syncAfterReleasing(wanted::run),
          yes("it waits", "it returned before the send"));
      other.await();
    }
  }

  @MpiTest(rules = PROBE_LEAVES_MESSAGE)
  void messageIsProbedAgainAndAgain(
      Rank me,
      @Only({"PROBE", "IPROBE"}) Probe call,
      Wildcards wildcards,
      ReceiveCall receiveCall,
      @Ints({0, MEDIUM}) int bytes) {
    var sends = List.of(me.send(1, bytes, 0, TAG), me.send(2, SMALL, 0, TAG));
    Exchange.start(me, Arrival.MESSAGE_FIRST, 1, sends, List.of());
    if (me.is(0)) {
      for (int i = 0; i < 3; i++) {
        me.check(
            PROBE_LEAVES_MESSAGE,
            () -> me.probe(call, wildcards.source(1), wildcards.tag(TAG)),
            envelope(1, TAG, bytes));
      }
      for (Send send : sends) {
        me.check(
            PROBE_LEAVES_MESSAGE, me.receive(MEDIUM, 1, TAG).as(receiveCall)::run, messageOf(send));
      }
    }
    sends.forEach(Send::await);
  }

  @MpiTest(rules = PROBE_SKIPS_MATCHED_MESSAGE)
  void probePassesOverAPostedReceivesMessage(
      Rank me,
      Probe call,
      Arrival order,
      @Only({"NONE", "BOTH"}) Wildcards wildcards,
      @Ints({SMALL, MEDIUM}) int bytes) {
    var sends = List.of(me.send(1, bytes, 0, TAG), me.send(2, 1, 0, TAG));
    var posted = me.receive(bytes, wildcards.source(1), wildcards.tag(TAG));
    Exchange.start(me, order, 1, sends, List.of(posted));
    if (me.is(0)) {
      var found = me.probe(call, 1, TAG);
      me.check(PROBE_SKIPS_MATCHED_MESSAGE, () -> found, envelope(1, TAG, 1));
      me.receive(bytes, 1, TAG).after(call, found).run();
      me.check(PROBE_SKIPS_MATCHED_MESSAGE, posted::await, message(1, bytes));
    }
    sends.forEach(Send::await);
  }

  @MpiTest(rules = PROBE_STATUS_NOT_CANCELLED)
  void probeOverwritesAStaleCancelledFlag(
      Rank me, Mpi mpi, Probe call, @Ints({SMALL, MEDIUM}) int bytes) {
    if (me.is(0)) {
      var found = new Probed(mpi, me.status(), new Message());
      mpi.statusSetCancelled(found.status(), true);
      me.poll(() -> call.call(mpi, 1, TAG, me.comm(), found.message(), found.status()));
      me.check(PROBE_STATUS_NOT_CANCELLED, () -> found, notCancelled());
      me.receive(bytes, 1, TAG).after(call, found).run();
    } else {
      me.send(1, bytes, 0, TAG).run();
    }
  }

  @MpiTest(rules = PROBE_STATUS_MAY_BE_IGNORED)
  void probeIgnoresItsStatus(Rank me, Mpi mpi, Probe call, boolean procNull) {
    int source = procNull ? PROC_NULL : 1;
    if (me.is(0)) {
      var found = new Probed(mpi, Status.IGNORE, new Message());
      me.check(
          PROBE_STATUS_MAY_BE_IGNORED,
          () ->
              me.poll(
                  () -> call.call(mpi, source, TAG, me.comm(), found.message(), Status.IGNORE)));
      me.check(
          PROBE_STATUS_MAY_BE_IGNORED,
          me.receive(SMALL, source, TAG).after(call, found)::run,
          procNull ? untouched() : message(1, SMALL));
    } else if (!procNull) {
      me.send(1, SMALL, 0, TAG).run();
    }
  }

  @MpiTest(rules = {PROBE_PROC_NULL, MPROBE_PROC_NULL})
  void probeOfProcNull(Rank me, Mpi mpi, Probe call, @Only({"NONE", "TAG"}) Wildcards wildcards) {
    var found = new Probed(mpi, me.status(), new Message());
    if (me.check(
        PROBE_PROC_NULL,
        () ->
            call.call(
                mpi, PROC_NULL, wildcards.tag(TAG), me.comm(), found.message(), found.status()),
        yes("flag true", "flag false"))) {
      me.check(PROBE_PROC_NULL, () -> found, fromNobody());
      if (call.matches()) {
        me.check(MPROBE_PROC_NULL, found::message, handle(Message.NO_PROC));
      }
    }
  }

  /** Probes for a message, checks what the probe says, and receives it. */
  private static void expectProbed(
      Rank me, Probe call, Wildcards wildcards, Send sent, int source, int tag) {
    var found = new Probed(me.mpi(), me.status(), new Message());
    me.check(
        PROBE_FINDS_MESSAGE,
        () ->
            me.poll(
                () ->
                    call.call(
                        me.mpi(),
                        wildcards.source(source),
                        wildcards.tag(tag),
                        me.comm(),
                        found.message(),
                        found.status())));
    me.check(PROBE_SEES_WHAT_RECV_WOULD, () -> found, envelope(source, tag, sent.bytes()));
    var receive =
        me.receive(
            Math.max(sent.bytes(), 2 * MEDIUM), wildcards.source(source), wildcards.tag(tag));
    me.check(PROBE_SEES_WHAT_RECV_WOULD, receive.after(call, found)::run, messageOf(sent));
  }
}
