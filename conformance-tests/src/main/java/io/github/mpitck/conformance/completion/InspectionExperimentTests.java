package io.github.mpitck.conformance.completion;

import static io.github.mpitck.conformance.completion.CompletionRules.GET_STATUS_PROGRESS_IN_ANY_VERSION;
import static io.github.mpitck.harness.test.Sizes.LARGE;
import static io.github.mpitck.harness.test.Sizes.SMALL;

import io.github.mpitck.harness.test.Ints;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Inspection;
import java.util.List;

/** Asks of older libraries what MPI 4.1 requires of newer ones. */
final class InspectionExperimentTests {
  @MpiTest(rules = GET_STATUS_PROGRESS_IN_ANY_VERSION)
  void receiveIsOnlyInspected(Rank me, @Ints({SMALL, LARGE}) int bytes) {
    var list = new RequestList(me, List.of(Kind.RECEIVE), bytes);
    list.releaseUnseen(List.of(list.get(0)));
    if (me.is(0)) {
      me.observe(
          GET_STATUS_PROGRESS_IN_ANY_VERSION,
          () ->
              me.eventually(() -> list.ask(Inspection.GET_STATUS).orThrow().hasNews())
                  ? "completes"
                  : "stays pending");
    }
    list.finish();
  }
}
