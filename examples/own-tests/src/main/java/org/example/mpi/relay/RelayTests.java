package org.example.mpi.relay;

import static io.github.mpitck.harness.test.Expect.message;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;

/** The last part of the package is the area, so the ids start with {@code relay/}. */
final class RelayTests {
  private static final String FORWARDED_INTACT = "relay.forwarded-intact";
  private static final int TAG = 7;

  @MpiTest(rules = FORWARDED_INTACT)
  void messageComesBack(Rank me, Mpi mpi, @Ints({4, 70_000}) int bytes) {
    var receive = me.receive(bytes, 1 - me.rank(), TAG).as(Form.BLOCKING);
    if (me.is(0)) {
      me.send(1, bytes, 1, TAG).as(Mode.STANDARD, Form.BLOCKING).run();
      me.check(FORWARDED_INTACT, receive::run, message(1, bytes));
    } else {
      mpi.send(receive.run().memory(), bytes, Datatype.BYTE, 0, TAG, me.comm());
    }
  }
}
