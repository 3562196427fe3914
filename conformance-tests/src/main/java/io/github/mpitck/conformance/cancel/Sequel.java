package io.github.mpitck.conformance.cancel;

import static io.github.mpitck.conformance.cancel.CancelRules.CANCELLED_SEND_NEVER_RECEIVED;
import static io.github.mpitck.conformance.cancel.CancelRules.UNCANCELLED_SEND_DELIVERED;
import static io.github.mpitck.harness.test.Expect.message;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Receive;
import io.github.mpitck.harness.test.Send;

/**
 * What follows a marked send of message 1 to rank 0. The sender sends message 2 with the same
 * envelope, and rank 0 must get message 1 before it exactly if the send was not cancelled.
 */
final class Sequel {
  static final int TAG = 7;

  private Sequel() {}

  /**
   * Every rank calls it once the marked send is complete.
   *
   * @param first rank 0's receive for whichever message comes first; it may have been started
   */
  static void expect(Rank me, int sender, Send marked, int bytes, Receive first) {
    boolean gone = me.share(sender, me.is(sender) && marked.wasCancelled());
    var second = me.send(2, SMALL + 1, 0, TAG);
    if (me.is(sender)) {
      second.start();
    }
    if (me.is(0)) {
      boolean anotherComes =
          gone
              ? !me.check(CANCELLED_SEND_NEVER_RECEIVED, first::finish, message(2, SMALL + 1))
              : me.check(UNCANCELLED_SEND_DELIVERED, first::finish, message(1, bytes));
      if (anotherComes) {
        me.check(
            UNCANCELLED_SEND_DELIVERED,
            me.receive(SMALL + 1, sender, TAG)::run,
            message(2, SMALL + 1));
      }
    }
    second.await();
  }

  /** A receive with room for either message. */
  static Receive firstReceive(Rank me, int sender, int bytes) {
    return me.receive(Math.max(bytes, SMALL + 1), sender, TAG);
  }
}
