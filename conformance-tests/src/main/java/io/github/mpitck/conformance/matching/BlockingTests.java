package io.github.mpitck.conformance.matching;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.conformance.matching.MatchingRules.ANY_SOURCE_ACCEPTS_ALL;
import static io.github.mpitck.conformance.matching.MatchingRules.ANY_TAG_ACCEPTS_ALL;
import static io.github.mpitck.conformance.matching.MatchingRules.DATA_INTACT;
import static io.github.mpitck.conformance.matching.MatchingRules.MESSAGES_DO_NOT_OVERTAKE;
import static io.github.mpitck.conformance.matching.MatchingRules.ONLY_DESTINATION_RECEIVES;
import static io.github.mpitck.conformance.matching.MatchingRules.RECEIVED_ONCE;
import static io.github.mpitck.conformance.matching.MatchingRules.SEND_BUFFER_REUSABLE;
import static io.github.mpitck.conformance.matching.MatchingRules.SEND_BUFFER_UNCHANGED;
import static io.github.mpitck.conformance.matching.MatchingRules.SHORT_MESSAGE_LEAVES_REST;
import static io.github.mpitck.conformance.matching.MatchingRules.SOURCE_SELECTS;
import static io.github.mpitck.conformance.matching.MatchingRules.STATUS_DESCRIBES_MESSAGE;
import static io.github.mpitck.conformance.matching.MatchingRules.TAG_SELECTS;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Expect.messageOf;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.test.Sizes;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Wildcards;
import java.util.List;
import java.util.function.Consumer;

/**
 * What {@code MPI_Send} and {@code MPI_Recv} alone can show, for an implementation that has no more
 * yet. With no probe, only a send that has returned is known to have left its message waiting.
 */
final class BlockingTests {
  private static final int TAG = 7;

  /** A busy machine may spoil the order of arrival that one round is after. */
  private static final int ROUNDS = 6;

  @MpiTest(rules = {DATA_INTACT, SEND_BUFFER_UNCHANGED, SEND_BUFFER_REUSABLE})
  void blockingMessageArrivesWhole(Rank me, @Sizes int bytes) {
    if (me.is(0)) {
      me.check(DATA_INTACT, receive(me, bytes, 1, TAG)::run, message(1, bytes));
      afterTheSends(
          me,
          _ -> me.check(SEND_BUFFER_REUSABLE, receive(me, bytes, 1, TAG)::run, message(2, bytes)));
    } else {
      Send first = send(me, 1, bytes, 0, TAG).run();
      me.check(SEND_BUFFER_UNCHANGED, () -> first, messageOf(first));
      Payload.write(send(me, 2, bytes, 0, TAG).run().memory(), 3);
      me.sync();
    }
  }

  @MpiTest(rules = SHORT_MESSAGE_LEAVES_REST)
  void blockingReceiveHasRoomToSpare(Rank me, @Ints({0, SMALL, MEDIUM}) int bytes) {
    if (me.is(0)) {
      me.check(SHORT_MESSAGE_LEAVES_REST, receive(me, bytes + 9, 1, TAG)::run, message(1, bytes));
    } else {
      send(me, 1, bytes, 0, TAG).run();
    }
  }

  @MpiTest(rules = RECEIVED_ONCE)
  void blockingMessagesGoBackAndForth(Rank me) {
    for (int id = 1; id <= ROUNDS; id++) {
      if (me.is(id % 2)) {
        send(me, id, SMALL, 1 - me.rank(), TAG).run();
      } else {
        me.check(RECEIVED_ONCE, receive(me, SMALL, id % 2, TAG)::run, message(id, SMALL));
      }
    }
  }

  @MpiTest(rules = MESSAGES_DO_NOT_OVERTAKE)
  void blockingMessagesKeepTheirOrder(Rank me, Wildcards wildcards) {
    List<Integer> sizes = List.of(MEDIUM, SMALL, SMALL, MEDIUM, SMALL);
    boolean anyTag = wildcards.tag(TAG) == ANY_TAG;
    if (me.is(0)) {
      afterTheSends(
          me,
          _ -> {
            for (int i = 0; i < sizes.size(); i++) {
              Receive next = receive(me, MEDIUM, wildcards.source(1), wildcards.tag(TAG));
              me.check(MESSAGES_DO_NOT_OVERTAKE, next::run, message(i + 1, sizes.get(i)));
            }
          });
    } else {
      for (int i = 0; i < sizes.size(); i++) {
        send(me, i + 1, sizes.get(i), 0, anyTag ? (i + 2) % 3 : TAG).run();
      }
      me.sync();
    }
  }

  /** Unless both sends have returned, the first may be waiting for its receive. */
  @MpiTest(rules = TAG_SELECTS)
  void blockingReceiveNamesItsTag(Rank me, @Ints({0, TAG}) int laterTag) {
    List<Integer> tags = List.of(TAG + 1, laterTag);
    for (int round = 0; round < ROUNDS; round++) {
      if (me.is(0)) {
        afterTheSends(
            me,
            returned -> {
              for (int tag : returned ? tags.reversed() : tags) {
                me.check(TAG_SELECTS, receive(me, SMALL, 1, tag)::run, message(tag + 1, SMALL));
              }
            });
      } else {
        tags.forEach(tag -> send(me, tag + 1, SMALL, 0, tag).run());
        me.sync();
      }
    }
  }

  @MpiTest(ranks = 3, rules = SOURCE_SELECTS)
  void blockingReceiveNamesItsSource(Rank me) {
    for (int round = 0; round < 2 * ROUNDS; round++) {
      List<Integer> sources = round % 2 == 0 ? List.of(1, 2) : List.of(2, 1);
      if (me.is(0)) {
        afterTheSends(
            me,
            _ ->
                sources.forEach(
                    source ->
                        me.check(
                            SOURCE_SELECTS,
                            receive(me, SMALL, source, TAG)::run,
                            message(source, SMALL))));
      } else {
        send(me, me.rank(), SMALL, 0, TAG).run();
        me.sync();
      }
    }
  }

  @MpiTest(
      ranks = 3,
      rules = {ANY_SOURCE_ACCEPTS_ALL, ANY_TAG_ACCEPTS_ALL, STATUS_DESCRIBES_MESSAGE})
  void blockingWildcardsLearnTheEnvelope(
      Rank me, @Ints({1, 2}) int sender, @Ints({0, TAG}) int tag) {
    if (me.is(0)) {
      Receive anySource = receive(me, SMALL, ANY_SOURCE, tag);
      Receive anyTag = receive(me, SMALL, sender, ANY_TAG);
      me.check(ANY_SOURCE_ACCEPTS_ALL, anySource::run, message(1, SMALL));
      me.check(ANY_TAG_ACCEPTS_ALL, anyTag::run, message(2, SMALL));
      for (Receive done : List.of(anySource, anyTag)) {
        me.check(STATUS_DESCRIBES_MESSAGE, done.status()::source, value("source", sender));
        me.check(STATUS_DESCRIBES_MESSAGE, done.status()::tag, value("tag", tag));
      }
    } else if (me.is(sender)) {
      send(me, 1, SMALL, 0, tag).run();
      send(me, 2, SMALL, 0, tag).run();
    }
  }

  @MpiTest(ranks = 3, rules = ONLY_DESTINATION_RECEIVES)
  void blockingSendNamesItsDestination(Rank me, @Ints({1, 2}) int first) {
    if (me.is(0)) {
      List.of(first, 3 - first).forEach(dest -> send(me, dest, SMALL, dest, TAG).run());
    } else {
      me.check(
          ONLY_DESTINATION_RECEIVES, receive(me, SMALL, 0, TAG)::run, message(me.rank(), SMALL));
    }
  }

  /** Meets the senders' sync, and receives: after it if their sends return, and else before. */
  private static void afterTheSends(Rank me, Consumer<Boolean> receives) {
    if (!me.syncAfterReleasing(() -> receives.accept(false))) {
      receives.accept(true);
    }
  }

  private static Send send(Rank me, int id, int bytes, int dest, int tag) {
    return me.send(id, bytes, dest, tag).as(Mode.STANDARD, Form.BLOCKING);
  }

  private static Receive receive(Rank me, int bytes, int source, int tag) {
    return me.receive(bytes, source, tag).as(Form.BLOCKING);
  }
}
