package io.github.mpitck.conformance.matching;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.TAG_UB;
import static io.github.mpitck.conformance.matching.MatchingRules.ANY_SOURCE_ACCEPTS_ALL;
import static io.github.mpitck.conformance.matching.MatchingRules.ANY_TAG_ACCEPTS_ALL;
import static io.github.mpitck.conformance.matching.MatchingRules.COMMUNICATORS_ISOLATE;
import static io.github.mpitck.conformance.matching.MatchingRules.ONLY_DESTINATION_RECEIVES;
import static io.github.mpitck.conformance.matching.MatchingRules.RANKS_ARE_RELATIVE;
import static io.github.mpitck.conformance.matching.MatchingRules.SOURCE_SELECTS;
import static io.github.mpitck.conformance.matching.MatchingRules.STATUS_DESCRIBES_MESSAGE;
import static io.github.mpitck.conformance.matching.MatchingRules.TAG_BOUND_AT_LEAST_32767;
import static io.github.mpitck.conformance.matching.MatchingRules.TAG_SELECTS;
import static io.github.mpitck.conformance.matching.MatchingRules.WHOLE_TAG_RANGE;
import static io.github.mpitck.harness.test.Expect.envelope;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import io.github.mpitck.api.BadOutputException;
import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.harness.test.Except;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Only;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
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
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Source, tag and communicator decide which receive can have a message. */
final class EnvelopeTests {
  private static final int TAG = 7;
  private static final int LEAST_TAG_BOUND = 32_767;

  /** Tag 0 is there because a library may mistake it for a wildcard. */
  @MpiTest(rules = {TAG_SELECTS, STATUS_DESCRIBES_MESSAGE})
  void tagsPickMessagesOutOfOrder(
      Rank me,
      Peer peer,
      Arrival order,
      @Only({"NONE", "SOURCE"}) Wildcards wildcards,
      @Ints({0, SMALL, MEDIUM}) int bytes) {
    List<Integer> tags = List.of(5, 0, 6, 4);
    List<Send> sends = tags.stream().map(tag -> me.send(tag + 1, bytes, 0, tag)).toList();
    List<Integer> asked = List.of(0, 4, 6, 5);
    List<Receive> receives =
        asked.stream().map(tag -> me.receive(bytes, wildcards.source(peer.rank()), tag)).toList();
    Exchange.start(me, order, peer.rank(), sends, receives);
    for (int i = 0; me.is(0) && i < asked.size(); i++) {
      Receive receive = receives.get(i);
      me.check(TAG_SELECTS, receive::await, message(asked.get(i) + 1, bytes));
      me.check(STATUS_DESCRIBES_MESSAGE, () -> receive, envelope(peer.rank(), asked.get(i), bytes));
    }
    sends.forEach(Send::await);
  }

  @MpiTest(rules = {TAG_SELECTS, SOURCE_SELECTS})
  void everyReceiveCallPassesOverOtherEnvelopes(
      Rank me, ReceiveCall call, @Ints({SMALL, MEDIUM}) int bytes) {
    var own = me.send(1, bytes, 0, TAG);
    var others = List.of(me.send(2, bytes, 0, TAG + 1), me.send(3, bytes, 0, TAG));
    if (me.is(0)) {
      own.start();
      me.awaitArrival(0, TAG);
    }
    me.sync();
    Exchange.start(me, Arrival.MESSAGE_FIRST, 1, others, List.of());
    if (me.is(0)) {
      var wanted = me.receive(bytes, 1, TAG).as(call).run();
      boolean tookOwn = message(1, bytes).isMetBy(wanted);
      me.check(tookOwn ? SOURCE_SELECTS : TAG_SELECTS, () -> wanted, message(3, bytes));
      me.check(SOURCE_SELECTS, me.receive(bytes, 1, ANY_TAG).as(call)::run, message(2, bytes));
      me.check(SOURCE_SELECTS, me.receive(bytes, 0, TAG).as(call)::run, message(1, bytes));
    }
    own.await();
    others.forEach(Send::await);
  }

  /** The senders go one after another, and rank 0 asks for them in the opposite order. */
  @MpiTest(ranks = 3, rules = SOURCE_SELECTS)
  void sourcesPickMessagesOutOfOrder(
      Rank me,
      Arrival order,
      @Only({"NONE", "TAG"}) Wildcards wildcards,
      @Ints({SMALL, MEDIUM}) int bytes) {
    List<Receive> receives =
        IntStream.range(0, 3)
            .mapToObj(source -> me.receive(bytes, source, wildcards.tag(TAG)))
            .toList();
    if (me.is(0) && order == Arrival.RECEIVE_FIRST) {
      receives.reversed().forEach(Receive::start);
    }
    var send = me.send(me.rank() + 1, bytes, 0, TAG);
    for (int turn = 0; turn < 3; turn++) {
      me.sync();
      if (me.is(turn)) {
        send.start();
      }
      if (me.is(0) && order == Arrival.MESSAGE_FIRST) {
        me.awaitArrival(turn, TAG);
      }
    }
    for (int source = 2; me.is(0) && source >= 0; source--) {
      me.check(SOURCE_SELECTS, receives.get(source)::finish, message(source + 1, bytes));
    }
    me.sync();
    send.await();
  }

  @MpiTest(
      ranks = 3,
      rules = {ONLY_DESTINATION_RECEIVES, ANY_SOURCE_ACCEPTS_ALL, STATUS_DESCRIBES_MESSAGE})
  void everyRankSendsToEveryRank(
      Rank me, @Only({"SOURCE", "BOTH"}) Wildcards wildcards, @Ints({SMALL, MEDIUM}) int bytes) {
    List<Send> sends =
        IntStream.range(0, 3)
            .mapToObj(dest -> me.send(10 * me.rank() + dest, bytes, dest, TAG).start())
            .toList();
    var sources = new TreeSet<Integer>();
    for (int i = 0; i < 3; i++) {
      var receive = me.receive(bytes, ANY_SOURCE, wildcards.tag(TAG));
      me.check(ANY_SOURCE_ACCEPTS_ALL, receive::run);
      int source = receive.status().source();
      sources.add(source);
      me.check(ONLY_DESTINATION_RECEIVES, () -> receive, message(10 * source + me.rank(), bytes));
    }
    me.check(STATUS_DESCRIBES_MESSAGE, () -> sources, value("sources", Set.of(0, 1, 2)));
    sends.forEach(Send::await);
  }

  @MpiTest(rules = {ANY_SOURCE_ACCEPTS_ALL, ANY_TAG_ACCEPTS_ALL, STATUS_DESCRIBES_MESSAGE})
  void wildcardReceiveLearnsTheEnvelope(
      Rank me,
      Peer peer,
      @Except("NONE") Wildcards wildcards,
      ReceiveCall call,
      @Ints({0, SMALL, MEDIUM}) int bytes) {
    wildcardReceive(me, peer, wildcards, call, Arrival.MESSAGE_FIRST, bytes);
  }

  @MpiTest(rules = {ANY_SOURCE_ACCEPTS_ALL, ANY_TAG_ACCEPTS_ALL, STATUS_DESCRIBES_MESSAGE})
  void postedWildcardReceiveLearnsTheEnvelope(
      Rank me,
      Peer peer,
      @Except("NONE") Wildcards wildcards,
      @Except("BLOCKING") Form form,
      @Sizes int bytes) {
    wildcardReceive(me, peer, wildcards, ReceiveCall.of(form), Arrival.RECEIVE_FIRST, bytes);
  }

  /** Where a second communicator over the same ranks comes from. */
  enum Other {
    DUP,
    SPLIT,
    WORLD
  }

  @MpiTest(rules = COMMUNICATORS_ISOLATE)
  void equalEnvelopesOnTwoCommunicators(
      Rank me,
      Mpi mpi,
      Other kind,
      Peer peer,
      Arrival order,
      Wildcards wildcards,
      @Ints({SMALL, MEDIUM}) int bytes) {
    Comm other = other(me, mpi, kind);
    var sends = List.of(me.send(1, bytes, 0, TAG).on(other), me.send(2, bytes, 0, TAG));
    var here = me.receive(bytes, wildcards.source(peer.rank()), wildcards.tag(TAG));
    var there = me.receive(bytes, wildcards.source(peer.rank()), wildcards.tag(TAG)).on(other);
    Exchange.start(me, order, peer.rank(), sends, List.of(here, there));
    if (me.is(0)) {
      me.check(COMMUNICATORS_ISOLATE, here::await, message(2, bytes));
      me.check(COMMUNICATORS_ISOLATE, there::await, message(1, bytes));
    }
    sends.forEach(Send::await);
  }

  @MpiTest(rules = COMMUNICATORS_ISOLATE)
  void probeStaysOnItsCommunicator(Rank me, Mpi mpi, Other kind, Probe call, Wildcards wildcards) {
    Comm other = other(me, mpi, kind);
    var sends = List.of(me.send(1, 1, 0, TAG).on(other), me.send(2, 2, 0, TAG));
    Exchange.start(me, Arrival.MESSAGE_FIRST, 1, sends, List.of());
    if (me.is(0)) {
      var found = me.probe(call, wildcards.source(1), wildcards.tag(TAG));
      me.check(COMMUNICATORS_ISOLATE, () -> found, envelope(1, TAG, 2));
      me.receive(2, 1, TAG).after(call, found).run();
      me.receive(1, 1, TAG).on(other).run();
    }
    sends.forEach(Send::await);
  }

  /** Enough of them that a context which is cut to a few bits repeats. */
  @MpiTest(rules = COMMUNICATORS_ISOLATE)
  void manyCommunicators(Rank me, Mpi mpi, Arrival order) {
    List<Comm> comms =
        IntStream.range(0, 70).mapToObj(_ -> me.freedAfterTest(mpi.commDup(me.comm()))).toList();
    List<Send> sends =
        IntStream.range(0, comms.size())
            .mapToObj(i -> me.send(i + 1, SMALL, 0, TAG).on(comms.get(i)))
            .toList();
    List<Receive> receives =
        comms.stream().map(comm -> me.receive(SMALL, ANY_SOURCE, ANY_TAG).on(comm)).toList();
    Exchange.start(me, order, 1, sends, receives.reversed());
    for (int i = 0; me.is(0) && i < comms.size(); i++) {
      me.check(COMMUNICATORS_ISOLATE, receives.get(i)::await, message(i + 1, SMALL));
    }
    sends.forEach(Send::await);
  }

  /** Making a communicator is collective, and a library's own messages for it must stay its own. */
  @MpiTest(rules = COMMUNICATORS_ISOLATE)
  void wildcardReceiveIgnoresCollectiveTraffic(Rank me, Mpi mpi) {
    var receive = me.receive(1000, ANY_SOURCE, ANY_TAG).start();
    me.check(COMMUNICATORS_ISOLATE, () -> other(me, mpi, Other.DUP));
    me.check(COMMUNICATORS_ISOLATE, () -> other(me, mpi, Other.SPLIT));
    me.send(1, SMALL, 1 - me.rank(), TAG).run();
    me.check(COMMUNICATORS_ISOLATE, receive::await, message(1, SMALL));
  }

  @MpiTest(rules = RANKS_ARE_RELATIVE)
  void ranksAreReversed(
      Rank me,
      Mpi mpi,
      ReceiveCall call,
      @Only({"NONE", "SOURCE"}) Wildcards wildcards,
      @Ints({SMALL, MEDIUM}) int bytes) {
    Comm reversed = me.freedAfterTest(mpi.commSplit(me.comm(), 0, -me.rank()));
    // There the other rank has this one's old number.
    int peer = me.rank();
    var send = me.send(me.rank() + 1, bytes, peer, TAG).on(reversed).start();
    me.check(
        RANKS_ARE_RELATIVE,
        () -> me.probe(Probe.PROBE, wildcards.source(peer), TAG, reversed),
        envelope(peer, TAG, bytes));
    var receive = me.receive(bytes, wildcards.source(peer), TAG).on(reversed).as(call);
    me.check(RANKS_ARE_RELATIVE, receive::run, message(2 - me.rank(), bytes));
    me.check(RANKS_ARE_RELATIVE, () -> receive, envelope(peer, TAG, bytes));
    send.await();
  }

  @MpiTest(rules = TAG_BOUND_AT_LEAST_32767)
  void tagBoundIsLargeEnough(Rank me, Mpi mpi) {
    me.check(
        TAG_BOUND_AT_LEAST_32767,
        () -> Math.min(tagBound(mpi), LEAST_TAG_BOUND),
        value("MPI_TAG_UB reaches", LEAST_TAG_BOUND));
  }

  /** A library that drops or borrows a bit of the tag confuses two of these. */
  @MpiTest(rules = {WHOLE_TAG_RANGE, ANY_TAG_ACCEPTS_ALL})
  void everyBitOfTheTagCounts(
      Rank me,
      Mpi mpi,
      Arrival order,
      Wildcards wildcards,
      @Only({"STANDARD", "SYNCHRONOUS"}) Mode mode,
      @Ints({SMALL, MEDIUM}) int bytes) {
    // A bound that is too small breaks another rule, and would make this program erroneous.
    int bound = Math.max(LEAST_TAG_BOUND, tagBound(mpi));
    var distinct = new TreeSet<>(List.of(0, LEAST_TAG_BOUND, bound - 1, bound));
    for (long bit = 1; bit <= bound; bit *= 2) {
      distinct.addAll(List.of((int) bit, (int) bit - 1));
    }
    List<Integer> tags = List.copyOf(distinct);
    List<Send> sends =
        IntStream.range(0, tags.size())
            .mapToObj(i -> me.send(i + 1, bytes, 0, tags.get(i)).as(mode))
            .toList();
    List<Receive> receives =
        tags.stream()
            .map(tag -> me.receive(bytes, wildcards.source(1), wildcards.tag(tag)))
            .toList();
    boolean anyTag = wildcards.tag(0) == ANY_TAG;
    me.check(
        WHOLE_TAG_RANGE,
        () -> Exchange.start(me, order, 1, sends, anyTag ? receives : receives.reversed()));
    for (int i = 0; me.is(0) && i < tags.size(); i++) {
      Receive receive = receives.get(i);
      me.check(
          anyTag ? ANY_TAG_ACCEPTS_ALL : WHOLE_TAG_RANGE, receive::await, message(i + 1, bytes));
      me.check(WHOLE_TAG_RANGE, () -> receive, envelope(1, tags.get(i), bytes));
    }
    sends.forEach(Send::await);
  }

  @MpiTest(rules = WHOLE_TAG_RANGE)
  void largestTagIsProbed(
      Rank me, Mpi mpi, Probe call, @Only({"NONE", "TAG"}) Wildcards wildcards) {
    int bound = tagBound(mpi);
    if (me.is(0)) {
      me.check(
          WHOLE_TAG_RANGE,
          () -> {
            var found = me.probe(call, 1, wildcards.tag(bound));
            me.receive(SMALL, 1, bound).after(call, found).run();
            return found;
          },
          envelope(1, bound, SMALL));
    } else {
      me.check(WHOLE_TAG_RANGE, me.send(1, SMALL, 0, bound)::run);
    }
  }

  private static void wildcardReceive(
      Rank me, Peer peer, Wildcards wildcards, ReceiveCall call, Arrival order, int bytes) {
    var send = me.send(1, bytes, 0, TAG);
    var receive = me.receive(bytes, wildcards.source(peer.rank()), wildcards.tag(TAG)).as(call);
    String rule = wildcards == Wildcards.TAG ? ANY_TAG_ACCEPTS_ALL : ANY_SOURCE_ACCEPTS_ALL;
    me.check(rule, () -> Exchange.start(me, order, peer.rank(), List.of(send), List.of(receive)));
    if (me.is(0)) {
      me.check(rule, receive::await, message(1, bytes));
      me.check(STATUS_DESCRIBES_MESSAGE, () -> receive, envelope(peer.rank(), TAG, bytes));
    }
    send.await();
  }

  private static Comm other(Rank me, Mpi mpi, Other kind) {
    return switch (kind) {
      case DUP -> me.freedAfterTest(mpi.commDup(me.comm()));
      case SPLIT -> me.freedAfterTest(mpi.commSplit(me.comm(), 0, me.rank()));
      case WORLD -> Comm.WORLD;
    };
  }

  private static int tagBound(Mpi mpi) {
    var value = new PointerRef();
    if (!mpi.commGetAttr(Comm.WORLD, TAG_UB, value)) {
      throw new BadOutputException("MPI_COMM_WORLD has no attribute MPI_TAG_UB");
    }
    return value.get().get(JAVA_INT, 0);
  }
}
