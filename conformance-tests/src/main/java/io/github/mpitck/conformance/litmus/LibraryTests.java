package io.github.mpitck.conformance.litmus;

import static io.github.mpitck.conformance.litmus.LitmusRules.BARRIER_WAITS_FOR_ALL;
import static io.github.mpitck.conformance.litmus.LitmusRules.MATCHING_IN_MODEL;
import static io.github.mpitck.conformance.litmus.LitmusRules.RECEIVE_CANCEL_IN_MODEL;
import static io.github.mpitck.conformance.litmus.LitmusRules.SEND_CANCEL_IN_MODEL;

import io.github.mpitck.conformance.litmus.run.Trials;
import io.github.mpitck.conformance.litmus.run.Venue;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.litmus.semantics.Answer;
import io.github.mpitck.model.litmus.semantics.FinalState;
import io.github.mpitck.model.litmus.semantics.Model;
import io.github.mpitck.model.litmus.semantics.Wording;
import io.github.mpitck.model.litmus.syntax.Parser;
import java.util.Optional;

/**
 * Each file is run several times, with other sizes and delays, and has to end as the model allows.
 */
final class LibraryTests {
  private static final int RUNS = 8;

  @MpiTest(rules = MATCHING_IN_MODEL)
  void matching(Rank me, Library.Matching file) {
    run(me, MATCHING_IN_MODEL, file);
  }

  @MpiTest(ranks = 3, rules = MATCHING_IN_MODEL)
  void wildcards(Rank me, Library.Wildcard file) {
    run(me, MATCHING_IN_MODEL, file);
  }

  @MpiTest(ranks = 3, rules = BARRIER_WAITS_FOR_ALL)
  void barriers(Rank me, Library.Barrier file) {
    run(me, BARRIER_WAITS_FOR_ALL, file);
  }

  @MpiTest(rules = RECEIVE_CANCEL_IN_MODEL)
  void cancelledReceives(Rank me, Library.ReceiveCancel file) {
    run(me, RECEIVE_CANCEL_IN_MODEL, file);
  }

  @MpiTest(rules = SEND_CANCEL_IN_MODEL)
  void cancelledSends(Rank me, Library.SendCancel file) {
    run(me, SEND_CANCEL_IN_MODEL, file);
  }

  private static void run(Rank me, String rule, Enum<?> file) {
    Answer answer = Model.check(Parser.parse(Library.text(Library.nameOf(file))));
    var trials = new Trials(answer);
    var venue = new Venue(me);
    // Few libraries can cancel a send, and polling keeps that from costing a job.
    boolean polling = rule.equals(SEND_CANCEL_IN_MODEL);
    Expectation<FinalState> allowed =
        state ->
            answer.allows(state)
                ? Optional.empty()
                : Optional.of(
                    new Expectation.Mismatch(
                        "an outcome that 'mpi-tck litmus " + Library.nameOf(file) + "' lists",
                        new Wording(answer.program()).line(state)));
    long first = me.random().nextInt();
    for (int run = 0; run < RUNS; run++) {
      long seed = first + run;
      if (!me.check(rule, () -> trials.run(venue, seed, polling), allowed)) {
        return;
      }
    }
  }
}
