package io.github.mpitck.conformance.persistent;

import static io.github.mpitck.conformance.persistent.PersistentRules.ARGUMENTS_STAY_BOUND;
import static io.github.mpitck.conformance.persistent.PersistentRules.RESTARTS;
import static io.github.mpitck.conformance.persistent.PersistentRules.STARTALL_ORDER;
import static io.github.mpitck.conformance.persistent.PersistentRules.STARTALL_STARTS_EACH;
import static io.github.mpitck.conformance.persistent.PersistentRules.START_KEEPS_MODE;
import static io.github.mpitck.conformance.persistent.PersistentRules.START_READS_BUFFER;
import static io.github.mpitck.conformance.persistent.PersistentRules.STATUS_IS_OF_LATEST_START;
import static io.github.mpitck.harness.test.Expect.envelope;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.messageOf;
import static io.github.mpitck.harness.test.Expect.no;
import static io.github.mpitck.harness.test.Expect.yes;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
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
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Wildcards;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One persistent request serves many communications. Rank 1 sends to rank 0. */
final class RestartTests {
  private static final int TAG = 7;

  /** Past 256 starts, a counter of one byte has wrapped. */
  @MpiTest(rules = RESTARTS)
  void channelCarriesManyMessages(
      Rank me,
      @Except("READY") Mode mode,
      @Only({"WAIT", "TESTALL"}) Completion call,
      @Ints({0, SMALL, 1021}) int bytes) {
    var send = me.send(0, bytes, 0, TAG).as(mode, Form.PERSISTENT);
    Transfer<?> own = me.is(0) ? me.receive(bytes, 1, TAG).as(Form.PERSISTENT) : send;
    for (int id = 1; id <= 300; id++) {
      send.carrying(id);
      me.check(RESTARTS, () -> own.start().complete(call), message(id, bytes));
    }
    if (me.is(0)) {
      me.check(RESTARTS, me.receive(SMALL, 1, TAG)::run, message(999, SMALL));
    } else {
      me.send(999, SMALL, 0, TAG).run();
    }
  }

  @MpiTest(rules = START_READS_BUFFER)
  void bufferChangesBeforeTheFirstStart(Rank me, Mode mode, @Sizes int bytes) {
    if (me.is(0)) {
      me.check(
          START_READS_BUFFER, me.receive(bytes, 1, TAG).startInTurn()::await, message(2, bytes));
    } else {
      me.send(1, bytes, 0, TAG)
          .as(mode, Form.PERSISTENT)
          .create()
          .carrying(2)
          .startInTurn()
          .await();
    }
  }

  /** The messages alternate between the two senders, and differ in tag and length. */
  @MpiTest(rules = {ARGUMENTS_STAY_BOUND, STATUS_IS_OF_LATEST_START})
  void wildcardReceiveMeetsDifferentMessages(
      Rank me, @Except("NONE") Wildcards wildcards, Arrival order, Completion call) {
    var receive = me.receive(MEDIUM, wildcards.source(1), wildcards.tag(TAG)).as(Form.PERSISTENT);
    int[] lengths = {SMALL, MEDIUM, 0, 1021};
    for (int i = 0; i < lengths.length; i++) {
      int sender = wildcards == Wildcards.TAG ? 1 : i % 2;
      int tag = wildcards == Wildcards.SOURCE ? TAG : TAG + i;
      var send = me.send(i + 1, lengths[i], 0, tag);
      if (me.is(0) && order == Arrival.RECEIVE_FIRST) {
        receive.start();
      }
      me.sync();
      if (me.is(sender)) {
        send.start();
      }
      if (me.is(0)) {
        if (order == Arrival.MESSAGE_FIRST) {
          me.awaitArrival(sender, tag);
          receive.start();
        }
        me.check(ARGUMENTS_STAY_BOUND, () -> receive.complete(call), messageOf(send));
        me.check(STATUS_IS_OF_LATEST_START, () -> receive, envelope(sender, tag, lengths[i]));
      }
      send.await();
    }
  }

  @MpiTest(rules = START_KEEPS_MODE)
  void everyStartHasTheMode(
      Rank me,
      @Only({"BUFFERED", "SYNCHRONOUS"}) Mode mode,
      boolean throughStartall,
      @Ints({SMALL, MEDIUM}) int bytes) {
    var send = me.send(1, bytes, 0, TAG).as(mode, Form.PERSISTENT);
    if (me.is(1)) {
      send.create();
    }
    for (int round = 0; round < 3; round++) {
      if (me.is(1)) {
        if (throughStartall) {
          Transfer.startAll(me.mpi(), List.of(send));
        } else {
          send.start();
        }
        if (mode == Mode.SYNCHRONOUS) {
          me.check(
              START_KEEPS_MODE,
              () -> send.completesSoon(Completion.TEST),
              no("it is pending", "it completed with no receive"));
        } else {
          me.check(
              START_KEEPS_MODE,
              () -> me.eventually(() -> send.tryOnce(Completion.TEST)),
              yes("it completes", "it waits for the receive"));
        }
      }
      me.sync();
      if (me.is(0)) {
        me.receive(bytes, 1, TAG).run();
      }
      send.await();
      me.sync();
    }
  }

  /**
   * Each rank's list mixes receives with sends of three modes. Distinct tags make order irrelevant.
   */
  @MpiTest(rules = STARTALL_STARTS_EACH)
  void startallStartsAMixedList(
      Rank me,
      Mpi mpi,
      boolean withBuffered,
      @Ints({0, 1, 2, 5, 300}) int pairs,
      @Ints({SMALL, 1021}) int bytes) {
    int peer = 1 - me.rank();
    List<Mode> modes = List.of(Mode.STANDARD, Mode.SYNCHRONOUS, Mode.BUFFERED);
    var sends = new ArrayList<Send>();
    var receives = new ArrayList<Receive>();
    var all = new ArrayList<Transfer<?>>();
    for (int tag = 0; tag < pairs; tag++) {
      sends.add(
          me.send(0, bytes, peer, tag)
              .as(modes.get(tag % (withBuffered ? 3 : 2)), Form.PERSISTENT)
              .create());
      receives.add(me.receive(bytes, peer, tag).as(Form.PERSISTENT).create());
      all.addAll(List.of(sends.getLast(), receives.getLast()));
    }
    // What a restarted buffered send carries is judged where no MPI_Startall can be blamed for it.
    for (int round = 0; round < (withBuffered ? 1 : 2); round++) {
      for (int tag = 0; tag < pairs; tag++) {
        sends.get(tag).carrying(1000 * round + tag);
      }
      me.check(STARTALL_STARTS_EACH, () -> Transfer.startAll(mpi, all));
      for (int tag = 0; tag < pairs; tag++) {
        me.check(
            STARTALL_STARTS_EACH, receives.get(tag)::await, message(1000 * round + tag, bytes));
      }
      me.check(STARTALL_STARTS_EACH, () -> sends.forEach(Send::await));
    }
  }

  /** Only the first request of a longer array is started. */
  @MpiTest(rules = STARTALL_STARTS_EACH)
  void startallStopsAtItsCount(Rank me, Mpi mpi) {
    if (me.is(0)) {
      me.check(STARTALL_STARTS_EACH, me.receive(SMALL, 1, TAG)::run, message(1, SMALL));
      me.check(STARTALL_STARTS_EACH, me.receive(SMALL, 1, TAG)::run, message(3, SMALL));
      return;
    }
    Request[] requests =
        Stream.of(1, 2)
            .map(
                id ->
                    me.send(id, SMALL, 0, TAG)
                        .as(Mode.STANDARD, Form.PERSISTENT)
                        .create()
                        .request())
            .toArray(Request[]::new);
    mpi.startall(1, requests);
    mpi.await(requests[0], Status.IGNORE);
    me.send(3, SMALL, 0, TAG).run();
  }

  @MpiTest(rules = STARTALL_ORDER)
  void startallChoosesAnOrder(Rank me, Mpi mpi) {
    if (me.is(0)) {
      var first = me.receive(SMALL, 1, TAG).run();
      me.receive(SMALL, 1, TAG).run();
      me.observe(
          STARTALL_ORDER,
          () -> message(1, SMALL).isMetBy(first) ? "in list order" : "in another order");
    } else {
      List<Send> sends =
          Stream.of(1, 2)
              .map(id -> me.send(id, SMALL, 0, TAG).as(Mode.STANDARD, Form.PERSISTENT).create())
              .toList();
      Transfer.startAll(mpi, sends);
      sends.forEach(Send::await);
    }
  }
}
