package io.github.mpitck.conformance.fuzz;

import io.github.mpitck.conformance.datatype.TypeSpecimen;
import io.github.mpitck.conformance.litmus.LitmusRules;
import io.github.mpitck.conformance.litmus.run.Trial;
import io.github.mpitck.conformance.litmus.run.Venue;
import io.github.mpitck.harness.test.Conversation;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;

/** What the ranks run for the {@code litmus} and {@code fuzz} commands. It is not in the suite. */
public final class Servant {
  static final String TYPE = "type ";

  @MpiTest(rules = LitmusRules.MATCHING_IN_MODEL)
  void serve(Rank me) {
    var venue = new Venue(me);
    Conversation.serve(
        me,
        request ->
            request.startsWith(TYPE)
                ? judgeType(me, request.substring(TYPE.length()))
                : venue.perform(Trial.decode(request)));
  }

  private static String judgeType(Rank me, String specimen) {
    return me.is(0)
        ? TypeSpecimen.decode(specimen)
            .mismatch(me)
            .map(found -> "expected " + found.expected() + ", but saw " + found.seen())
            .orElse("")
        : "";
  }
}
