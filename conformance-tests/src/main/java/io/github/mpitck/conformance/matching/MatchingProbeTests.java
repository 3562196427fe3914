package io.github.mpitck.conformance.matching;

import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.conformance.matching.MatchingRules.MPROBE_CLAIMS_MESSAGE;
import static io.github.mpitck.conformance.matching.MatchingRules.MRECV_GETS_ITS_MESSAGE;
import static io.github.mpitck.conformance.matching.MatchingRules.MRECV_NO_PROC;
import static io.github.mpitck.conformance.matching.MatchingRules.MRECV_NULLS_HANDLE;
import static io.github.mpitck.conformance.matching.MatchingRules.SSEND_WAITS_FOR_MRECV;
import static io.github.mpitck.harness.test.Expect.envelope;
import static io.github.mpitck.harness.test.Expect.fromNobody;
import static io.github.mpitck.harness.test.Expect.handle;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.messageOf;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.untouched;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.Message;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.variant.Arrival;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Peer;
import io.github.mpitck.harness.variant.Probe;
import io.github.mpitck.harness.variant.ReceiveCall;
import io.github.mpitck.harness.variant.Wildcards;
import java.util.List;

/** A matching probe on rank 0 takes its message out of everyone else's reach. */
final class MatchingProbeTests {
  private static final int TAG = 7;

  @MpiTest(rules = {MPROBE_CLAIMS_MESSAGE, MRECV_GETS_ITS_MESSAGE})
  void receivePassesOverAClaimedMessage(
      Rank me,
      @Only({"MPROBE", "IMPROBE"}) Probe call,
      Peer peer,
      ReceiveCall rival,
      @Only({"NONE", "BOTH"}) Wildcards wildcards,
      @Ints({0, SMALL, MEDIUM}) int bytes) {
    var sends = List.of(me.send(1, bytes, 0, TAG), me.send(2, SMALL, 0, TAG));
    Exchange.start(me, Arrival.MESSAGE_FIRST, peer.rank(), sends, List.of());
    if (me.is(0)) {
      int source = wildcards.source(peer.rank());
      var claimed = me.probe(call, source, wildcards.tag(TAG));
      me.check(
          MPROBE_CLAIMS_MESSAGE,
          me.receive(MEDIUM, source, wildcards.tag(TAG)).as(rival)::run,
          message(2, SMALL));
      me.check(
          MRECV_GETS_ITS_MESSAGE,
          me.receive(MEDIUM, source, TAG).after(call, claimed)::run,
          message(1, bytes));
    }
    sends.forEach(Send::await);
  }

  @MpiTest(rules = MPROBE_CLAIMS_MESSAGE)
  void probeDoesNotSeeAClaimedMessage(
      Rank me,
      Mpi mpi,
      @Only({"MPROBE", "IMPROBE"}) Probe call,
      @Only({"IPROBE", "IMPROBE"}) Probe rival,
      @Except("READY") Mode mode,
      @Ints({0, SMALL, MEDIUM}) int bytes) {
    if (me.is(1)) {
      me.send(1, bytes, 0, TAG).as(mode).run();
      return;
    }
    var claimed = me.probe(call, 1, TAG);
    for (Wildcards wildcards : Wildcards.values()) {
      me.check(
          MPROBE_CLAIMS_MESSAGE,
          () ->
              rival.call(
                  mpi,
                  wildcards.source(1),
                  wildcards.tag(TAG),
                  me.comm(),
                  new Message(),
                  me.status()),
          no("no message is found", "the probe found the claimed message"));
    }
    me.receive(bytes, 1, TAG).after(call, claimed).run();
  }

  @MpiTest(rules = {MRECV_GETS_ITS_MESSAGE, MRECV_NULLS_HANDLE})
  void handlesAreUsedInAnotherOrder(
      Rank me,
      @Only({"MPROBE", "IMPROBE"}) Probe call,
      @Only({"MRECV", "IMRECV"}) ReceiveCall receiveCall,
      @Except("READY") Mode mode,
      @Sizes int bytes) {
    var sends =
        List.of(me.send(1, bytes, 0, TAG), me.send(2, SMALL, 0, TAG), me.send(3, MEDIUM, 0, TAG));
    if (me.is(1)) {
      sends.forEach(send -> send.as(mode).start());
      sends.forEach(Send::await);
      return;
    }
    List<Message> handles = sends.stream().map(_ -> me.probe(call, 1, TAG).message()).toList();
    for (int i : new int[] {1, 2, 0}) {
      Send sent = sends.get(i);
      var receive = me.receive(Math.max(bytes, MEDIUM), 1, TAG).as(receiveCall).of(handles.get(i));
      me.check(MRECV_GETS_ITS_MESSAGE, receive::start);
      me.check(MRECV_NULLS_HANDLE, () -> handles.get(i), handle(Message.NULL));
      me.check(MRECV_GETS_ITS_MESSAGE, receive::await, messageOf(sent));
      me.check(MRECV_GETS_ITS_MESSAGE, () -> receive, envelope(1, TAG, sent.bytes()));
    }
  }

  @MpiTest(rules = SSEND_WAITS_FOR_MRECV)
  void synchronousSendOutlastsTheProbe(
      Rank me,
      @Only({"MPROBE", "IMPROBE"}) Probe call,
      Peer peer,
      @Except("BLOCKING") Form form,
      @Ints({0, SMALL, MEDIUM}) int bytes) {
    var send = me.send(1, bytes, 0, TAG).as(Mode.SYNCHRONOUS, form);
    var receive = me.receive(bytes, peer.rank(), TAG);
    if (me.is(peer.rank())) {
      send.start();
    }
    if (me.is(0)) {
      receive.after(call, me.probe(call, peer.rank(), TAG));
    }
    me.sync();
    if (me.is(peer.rank())) {
      me.check(
          SSEND_WAITS_FOR_MRECV,
          () -> send.completesSoon(Completion.TEST),
          no("it is pending", "it completed after the probe alone"));
    }
    me.sync();
    if (me.is(0)) {
      receive.run();
    }
    send.await();
  }

  @MpiTest(rules = {MRECV_NO_PROC, MRECV_NULLS_HANDLE})
  void receiveOfNoProc(Rank me, @Only({"MRECV", "IMRECV"}) ReceiveCall call) {
    var handle = new Message();
    handle.assign(Message.NO_PROC);
    var receive = me.receive(SMALL, PROC_NULL, TAG).as(call).of(handle);
    if (me.is(0)) {
      me.check(MRECV_NO_PROC, receive::run, fromNobody());
      me.check(MRECV_NO_PROC, () -> receive, untouched());
      me.check(MRECV_NULLS_HANDLE, () -> handle, handle(Message.NULL));
    }
  }
}
