package io.github.mpitck.conformance.completion;

import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.RequestCall;
import java.util.List;
import java.util.stream.IntStream;

/** Lets the operations of a list complete in rounds, and has a call drain the list after each. */
final class Rounds {
  /** Draining takes a call for each, and so time that grows with the square of the number. */
  private static final int MOST_AT_ONCE = 70;

  private Rounds() {}

  /** First the last operation alone, then every other one from the back, then those left. */
  static void run(Rank me, RequestList list, RequestCall call, String findsRule) {
    var audit = new Audit(me, list, call);
    list.release(List.of(list.where(Slot::isHeld).getLast()));
    audit.drain(findsRule);
    for (int step : List.of(2, 1)) {
      List<Slot> held = list.where(Slot::isHeld).reversed();
      list.settle(
          IntStream.range(0, held.size())
              .filter(i -> (i + 1) % step == 0)
              .limit(MOST_AT_ONCE)
              .mapToObj(held::get)
              .toList());
      audit.drain(findsRule);
    }
    list.finish();
  }
}
