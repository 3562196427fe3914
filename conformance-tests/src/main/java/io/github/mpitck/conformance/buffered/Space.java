package io.github.mpitck.conformance.buffered;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.harness.test.Expect.message;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Limit;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Send;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import java.lang.foreign.MemorySegment;

/** Buffered sends from rank 1 to rank 0 into a buffer that the test has attached itself. */
final class Space {
  static final int TAG = 7;

  /** Slack for alignment, in the tests that are not about the exact size. */
  static final int SPARE = 2048;

  private Space() {}

  /** What the standard's model says that a message needs. */
  static int exactly(Rank me, int count, Datatype type) {
    return me.mpi().packSize(count, type, me.comm()) + me.mpi().valueOf(Limit.BSEND_OVERHEAD);
  }

  /** A buffer with room for so many messages, but not for one more if they are large. */
  static MemorySegment roomFor(Rank me, int messages, int bytes) {
    return me.poisoned((long) messages * (exactly(me, bytes, BYTE) + SPARE));
  }

  static Send send(Rank me, int id, int bytes, Form form) {
    return me.send(id, bytes, 0, TAG).as(Mode.BUFFERED, form).inOwnBuffer();
  }

  static Send send(Rank me, int id, int bytes) {
    return send(me, id, bytes, Form.BLOCKING);
  }

  /**
   * Rank 1 sends messages from number 1 on, until one is refused, before rank 0 posts any receive.
   * Then rank 0 takes those that were accepted. Both ranks call it.
   */
  static void expectAllFit(Rank me, String rule, int messages, int bytes, Form form) {
    int accepted = 0;
    while (me.is(1)
        && accepted < messages
        && me.check(rule, send(me, accepted + 1, bytes, form)::run)) {
      accepted++;
    }
    int due = Integer.parseInt(me.share(1, Integer.toString(accepted)));
    for (int id = 1; me.is(0) && id <= due; id++) {
      me.check(rule, me.receive(bytes, 1, TAG)::run, message(id, bytes));
    }
  }
}
