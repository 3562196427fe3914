package io.github.mpitck.conformance.matching;

import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.variant.Arrival;
import java.util.List;

/** Sends to rank 0 and its receives, started in a chosen order. */
final class Exchange {
  private Exchange() {}

  /**
   * Starts the receives on rank 0 and the sends on the sender, each list in order. Every rank calls
   * it. If the messages come first, the sends must not block, and each has to have arrived before
   * any receive starts; that is known from one more message, which follows them.
   */
  static void start(Rank me, Arrival order, int sender, List<Send> sends, List<Receive> receives) {
    if (order == Arrival.RECEIVE_FIRST) {
      if (me.is(0)) {
        receives.forEach(Receive::start);
      }
      me.sync();
    }
    if (me.is(sender)) {
      sends.forEach(Send::start);
    }
    if (order == Arrival.MESSAGE_FIRST) {
      flush(me, sender);
      if (me.is(0)) {
        receives.forEach(Receive::start);
      }
    }
  }

  /**
   * Passes a message from the sender to rank 0. In any real library the sender's earlier messages
   * have then arrived. No verdict depends on that, only which queue a test exercises.
   */
  static void flush(Rank me, int sender) {
    int tag = 30_000;
    var marker = me.send(0, 0, 0, tag);
    if (me.is(sender)) {
      marker.start();
    }
    if (me.is(0)) {
      me.receive(0, sender, tag).run();
    }
    marker.await();
  }
}
