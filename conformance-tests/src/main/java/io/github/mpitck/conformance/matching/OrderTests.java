package io.github.mpitck.conformance.matching;

import static io.github.mpitck.api.Datatype.INT;
import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.conformance.matching.MatchingRules.ANY_SOURCE_CHOICE;
import static io.github.mpitck.conformance.matching.MatchingRules.MESSAGES_DO_NOT_OVERTAKE;
import static io.github.mpitck.conformance.matching.MatchingRules.ORDER_IS_THAT_OF_STARTING;
import static io.github.mpitck.conformance.matching.MatchingRules.RECEIVES_DO_NOT_OVERTAKE;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.messageOf;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.util.stream.Collectors.toCollection;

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
import io.github.mpitck.harness.variant.Arrival;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Peer;
import io.github.mpitck.harness.variant.ReceiveCall;
import io.github.mpitck.harness.variant.Wildcards;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Neither messages nor receives overtake each other. */
final class OrderTests {
  private static final int TAG = 7;

  @MpiTest(rules = MESSAGES_DO_NOT_OVERTAKE)
  void messagesOfTwoSizes(
      Rank me,
      Arrival order,
      @Only({"NONE", "BOTH"}) Wildcards wildcards,
      @Sizes int first,
      @Ints({0, SMALL, MEDIUM}) int second) {
    var sends = List.of(me.send(1, first, 0, TAG), me.send(2, second, 0, TAG));
    expectInOrder(me, order, 1, sends, wildcards, ReceiveCall.IRECV);
  }

  @MpiTest(rules = MESSAGES_DO_NOT_OVERTAKE)
  void messagesOfTwoModesMeetPostedReceives(
      Rank me, Mode first, Mode second, Form form, @Ints({SMALL, MEDIUM}) int bytes) {
    var sends =
        List.of(me.send(1, bytes, 0, TAG).as(first), me.send(2, SMALL, 0, TAG).as(second, form));
    expectInOrder(me, Arrival.RECEIVE_FIRST, 1, sends, Wildcards.NONE, ReceiveCall.IRECV);
  }

  @MpiTest(rules = MESSAGES_DO_NOT_OVERTAKE)
  void messagesOfTwoModesWait(
      Rank me,
      Peer peer,
      @Except("READY") Mode first,
      @Except("READY") Mode second,
      @Except("BLOCKING") Form form,
      @Ints({SMALL, MEDIUM}) int bytes) {
    var sends =
        List.of(me.send(1, bytes, 0, TAG).as(first, form), me.send(2, SMALL, 0, TAG).as(second));
    expectInOrder(me, Arrival.MESSAGE_FIRST, peer.rank(), sends, Wildcards.NONE, ReceiveCall.IRECV);
  }

  /** A library that files messages by tag must still know which came first. */
  @MpiTest(rules = MESSAGES_DO_NOT_OVERTAKE)
  void anyTagTakesTheEarliest(
      Rank me, Peer peer, ReceiveCall call, @Only({"TAG", "BOTH"}) Wildcards wildcards) {
    var sends =
        List.of(
            me.send(1, MEDIUM, 0, 9),
            me.send(2, SMALL, 0, 3),
            me.send(3, 0, 0, 1000),
            me.send(4, SMALL, 0, 0),
            me.send(5, MEDIUM, 0, 3));
    expectInOrder(me, Arrival.MESSAGE_FIRST, peer.rank(), sends, wildcards, call);
  }

  /** Past 65,536 a sixteen-bit sequence number has wrapped. */
  @MpiTest(rules = MESSAGES_DO_NOT_OVERTAKE, greedy = true)
  void longStream(Rank me, Mpi mpi) {
    int count = 70_000;
    MemorySegment number = me.poisoned(Integer.BYTES);
    int inOrder = 0;
    for (int i = 0; i < count; i++) {
      if (me.is(0)) {
        mpi.recv(number, 1, INT, 1, TAG, me.comm(), Status.IGNORE);
        inOrder += number.get(JAVA_INT, 0) == i ? 1 : 0;
      } else {
        number.set(JAVA_INT, 0, i);
        mpi.send(number, 1, INT, 0, TAG, me.comm());
      }
    }
    int seen = inOrder;
    if (me.is(0)) {
      me.check(MESSAGES_DO_NOT_OVERTAKE, () -> seen, value("messages in their place:", count));
    }
  }

  @MpiTest(rules = MESSAGES_DO_NOT_OVERTAKE, greedy = true)
  void thousandsOfEqualMessages(
      Rank me, Arrival order, @Only({"NONE", "BOTH"}) Wildcards wildcards) {
    List<Send> sends =
        IntStream.rangeClosed(1, 5000).mapToObj(id -> me.send(id, SMALL, 0, TAG)).toList();
    expectInOrder(me, order, 1, sends, wildcards, ReceiveCall.IRECV);
  }

  @MpiTest(rules = RECEIVES_DO_NOT_OVERTAKE)
  void earlierReceiveGetsTheMessage(
      Rank me,
      Peer peer,
      Wildcards first,
      Wildcards second,
      @Except("BLOCKING") Form form,
      @Ints({SMALL, MEDIUM}) int bytes) {
    var receives =
        List.of(
            me.receive(bytes, first.source(peer.rank()), first.tag(TAG)).as(form),
            me.receive(bytes, second.source(peer.rank()), second.tag(TAG)));
    var sends = List.of(me.send(1, bytes, 0, TAG), me.send(2, bytes, 0, TAG));
    Exchange.start(me, Arrival.RECEIVE_FIRST, peer.rank(), sends, receives);
    if (me.is(0)) {
      me.check(RECEIVES_DO_NOT_OVERTAKE, receives.get(0)::await, message(1, bytes));
      me.check(RECEIVES_DO_NOT_OVERTAKE, receives.get(1)::await, message(2, bytes));
    }
    sends.forEach(Send::await);
  }

  /** A blocking receive often has a fast path, which must not pass the queue. */
  @MpiTest(rules = RECEIVES_DO_NOT_OVERTAKE)
  void blockingReceiveQueuesBehindAPendingOne(
      Rank me, Wildcards first, ReceiveCall call, @Ints({SMALL, MEDIUM}) int bytes) {
    if (me.is(0)) {
      var pending = me.receive(bytes, first.source(1), first.tag(TAG)).start();
      me.sync();
      me.check(
          RECEIVES_DO_NOT_OVERTAKE, me.receive(bytes, 1, TAG).as(call)::run, message(2, bytes));
      me.check(RECEIVES_DO_NOT_OVERTAKE, pending::await, message(1, bytes));
    } else {
      me.sync();
      me.send(1, bytes, 0, TAG).run();
      me.send(2, bytes, 0, TAG).run();
    }
  }

  /** With one sender, the two rules of order leave each receive exactly one message. */
  @MpiTest(rules = {RECEIVES_DO_NOT_OVERTAKE, MESSAGES_DO_NOT_OVERTAKE})
  void randomTraffic(Rank me, Arrival order, @Ints({1, 2, 3, 4}) int round) {
    RandomGenerator random = me.random();
    var sends = new ArrayList<Send>();
    var tags = new ArrayList<Integer>();
    for (int id = 1; id <= 25 * round; id++) {
      tags.add(random.nextInt(4));
      int bytes =
          random.nextInt(5) == 0 ? random.nextInt(SMALL, MEDIUM) : random.nextInt(SMALL, 200);
      sends.add(
          me.send(id, bytes, 0, tags.getLast())
              .as(me.anyOf(List.of(Mode.STANDARD, Mode.BUFFERED, Mode.SYNCHRONOUS))));
    }
    var left = IntStream.range(0, sends.size()).boxed().collect(toCollection(ArrayList::new));
    var due = new LinkedHashMap<Receive, Send>();
    while (!left.isEmpty()) {
      Wildcards wildcards = me.anyOf(List.of(Wildcards.values()));
      int tag = wildcards.tag(tags.get(me.anyOf(left)));
      Integer earliest =
          left.stream().filter(i -> tag == ANY_TAG || tags.get(i) == tag).findFirst().orElseThrow();
      left.remove(/* element */ earliest);
      due.put(me.receive(MEDIUM, wildcards.source(1), tag), sends.get(earliest));
    }
    Exchange.start(me, order, 1, sends, List.copyOf(due.keySet()));
    if (me.is(0)) {
      String rule =
          order == Arrival.RECEIVE_FIRST ? RECEIVES_DO_NOT_OVERTAKE : MESSAGES_DO_NOT_OVERTAKE;
      due.forEach((receive, send) -> me.check(rule, receive::await, messageOf(send)));
    }
    sends.forEach(Send::await);
  }

  @MpiTest(rules = ORDER_IS_THAT_OF_STARTING)
  void completedInTheOppositeOrder(
      Rank me, Arrival order, Completion call, @Ints({SMALL, MEDIUM}) int bytes) {
    var sends = List.of(me.send(1, bytes, 0, TAG), me.send(2, bytes, 0, TAG));
    var receives = List.of(me.receive(bytes, 1, ANY_TAG), me.receive(bytes, 1, TAG));
    Exchange.start(me, order, 1, sends, receives);
    for (int i = 1; i >= 0; i--) {
      Receive receive = receives.get(i);
      sends.get(i).complete(call);
      if (me.is(0)) {
        me.check(ORDER_IS_THAT_OF_STARTING, () -> receive.complete(call), message(i + 1, bytes));
      }
    }
  }

  @MpiTest(rules = ORDER_IS_THAT_OF_STARTING)
  void persistentRequestsRestartInTheOppositeOrder(
      Rank me, Arrival order, @Ints({SMALL, MEDIUM}) int bytes) {
    List<Send> sends =
        Stream.of(1, 2)
            .map(id -> me.send(id, bytes, 0, TAG).as(Mode.STANDARD, Form.PERSISTENT))
            .toList();
    List<Receive> receives =
        Stream.of(1, 2).map(_ -> me.receive(bytes, 1, TAG).as(Form.PERSISTENT)).toList();
    for (int round = 0; round < 3; round++) {
      List<Send> sent = round == 1 ? sends.reversed() : sends;
      List<Receive> posted = round == 2 ? receives.reversed() : receives;
      Exchange.start(me, order, 1, sent, posted);
      for (int i = 0; me.is(0) && i < 2; i++) {
        me.check(ORDER_IS_THAT_OF_STARTING, posted.get(i)::await, messageOf(sent.get(i)));
      }
      sends.forEach(Send::await);
    }
  }

  /** Messages of different senders may mix in any way, but each sender's keep their order. */
  @MpiTest(ranks = 3, rules = MESSAGES_DO_NOT_OVERTAKE)
  void eachSenderKeepsItsOrder(
      Rank me, @Only({"SOURCE", "BOTH"}) Wildcards wildcards, boolean messagesFirst) {
    int each = 12;
    List<Send> sends =
        IntStream.range(0, each)
            .mapToObj(i -> me.send(100 * me.rank() + i, mixedSize(i), 0, TAG).start())
            .toList();
    if (messagesFirst) {
      me.sync();
    }
    int[] next = new int[me.size()];
    for (int i = 0; me.is(0) && i < each * me.size(); i++) {
      var receive = me.receive(MEDIUM, ANY_SOURCE, wildcards.tag(TAG)).run();
      int source = Math.floorMod(receive.status().source(), me.size());
      int index = next[source]++;
      me.check(
          MESSAGES_DO_NOT_OVERTAKE, () -> receive, message(100 * source + index, mixedSize(index)));
    }
    me.sync();
    sends.forEach(Send::await);
  }

  @MpiTest(ranks = 3, rules = ANY_SOURCE_CHOICE)
  void anySourceChoosesBetweenSenders(Rank me, @Ints({1, 2}) int earlier) {
    var send = me.send(1, SMALL, 0, TAG);
    for (int sender : new int[] {earlier, 3 - earlier}) {
      if (me.is(sender)) {
        send.start();
      } else if (me.is(0)) {
        me.awaitArrival(sender, TAG);
      }
      me.sync();
    }
    if (me.is(0)) {
      int chosen = me.receive(SMALL, ANY_SOURCE, TAG).run().status().source();
      me.observe(ANY_SOURCE_CHOICE, () -> chosen == earlier ? "earlier message" : "later message");
      me.receive(SMALL, ANY_SOURCE, TAG).run();
    }
    send.await();
  }

  private static int mixedSize(int index) {
    return index % 3 == 0 ? MEDIUM : SMALL;
  }

  private static void expectInOrder(
      Rank me, Arrival order, int sender, List<Send> sends, Wildcards wildcards, ReceiveCall call) {
    int room = sends.stream().mapToInt(Send::bytes).max().orElseThrow();
    List<Receive> receives =
        sends.stream()
            .map(_ -> me.receive(room, wildcards.source(sender), wildcards.tag(TAG)).as(call))
            .toList();
    Exchange.start(me, order, sender, sends, receives);
    for (int i = 0; me.is(0) && i < sends.size(); i++) {
      me.check(MESSAGES_DO_NOT_OVERTAKE, receives.get(i)::await, messageOf(sends.get(i)));
    }
    sends.forEach(Send::await);
  }
}
