package io.github.mpitck.conformance.matching;

import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.conformance.matching.MatchingRules.THREADS_KEEP_ORDER;
import static io.github.mpitck.conformance.matching.MatchingRules.UNEXPECTED_STALL_SIZE;
import static io.github.mpitck.harness.test.Sizes.MEDIUM;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.variant.Completion;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Order between threads, and how much a blocked process accepts unasked. */
final class MatchingExperimentTests {
  private static final int MESSAGES = 32;
  private static final List<Integer> RISING_SIZES =
      IntStream.rangeClosed(6, 20).mapToObj(power -> 1 << power).toList();

  private static final int STRANGER = 1;
  private static final int PING = 2;
  private static final int RELEASE = 3;

  /** The tag of a message is its place in the order. One thread's messages are always small. */
  @MpiTest(rules = THREADS_KEEP_ORDER, threads = ThreadLevel.MULTIPLE)
  void twoThreadsTakeTurnsToSend(Rank me, @Ints({SMALL, MEDIUM}) int bytes) {
    if (me.is(1)) {
      List<Send> sends =
          IntStream.range(0, MESSAGES)
              .mapToObj(i -> me.send(1, i % 2 == 0 ? bytes : SMALL, 0, i))
              .toList();
      // Only this thread may allocate buffers.
      sends.forEach(Send::prepared);
      var turn = new AtomicInteger();
      IntConsumer everySecond =
          first -> {
            for (int i = first; i < MESSAGES; i += 2) {
              int own = i;
              me.poll(() -> turn.get() == own);
              sends.get(own).start();
              turn.incrementAndGet();
            }
          };
      Runnable join = me.inAnotherThread(() -> everySecond.accept(1));
      everySecond.accept(0);
      join.run();
      sends.forEach(Send::await);
    } else {
      me.observe(
          THREADS_KEEP_ORDER,
          () -> {
            var receive = me.receive(bytes, 1, ANY_TAG);
            int inversions = 0;
            for (int i = 0, last = -1; i < MESSAGES; i++) {
              int tag = receive.run().status().tag();
              inversions += tag < last ? 1 : 0;
              last = tag;
            }
            return inversions == 0
                ? "in order"
                : inversions + " inversions in " + MESSAGES + " messages";
          });
    }
  }

  /**
   * Rank 0 is blocked on rank 1 while rank 2 sends ever larger messages. A synchronous send behind
   * each shows that rank 0 has dealt with it, so no clock decides that a send has stalled.
   */
  @MpiTest(ranks = 3, rules = UNEXPECTED_STALL_SIZE)
  void sendsGrowUntilOneStalls(Rank me) {
    if (me.is(0)) {
      var pings = RISING_SIZES.stream().map(_ -> me.receive(0, 2, PING).start()).toList();
      me.receive(0, 1, RELEASE).as(Form.BLOCKING).run();
      pings.forEach(Receive::await);
      RISING_SIZES.forEach(bytes -> me.receive(bytes, 2, STRANGER).run());
    } else if (me.is(1)) {
      me.receive(0, 2, RELEASE).start().complete(Completion.TEST);
      me.send(1, 0, 0, RELEASE).run();
    } else {
      var strangers = RISING_SIZES.stream().map(bytes -> me.send(1, bytes, 0, STRANGER)).toList();
      me.observe(UNEXPECTED_STALL_SIZE, () -> firstStall(me, strangers));
      me.send(1, 0, 1, RELEASE).run();
      strangers.forEach(Send::await);
    }
  }

  private static String firstStall(Rank me, List<Send> strangers) {
    for (Send stranger : strangers) {
      stranger.start();
      me.send(1, 0, 0, PING).as(Mode.SYNCHRONOUS).start().complete(Completion.TEST);
    }
    return strangers.stream()
        .filter(stranger -> !stranger.completesSoon(Completion.TEST))
        .findFirst()
        .map(stranger -> "stalls at " + stranger.bytes() + " bytes")
        .orElse("no stall up to " + RISING_SIZES.getLast() + " bytes");
  }
}
