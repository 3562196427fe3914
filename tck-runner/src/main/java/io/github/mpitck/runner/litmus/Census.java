package io.github.mpitck.runner.litmus;

import io.github.mpitck.conformance.litmus.run.Trials;
import io.github.mpitck.harness.test.Conversation;
import io.github.mpitck.model.litmus.semantics.Answer;
import io.github.mpitck.model.litmus.semantics.FinalState;
import io.github.mpitck.model.litmus.semantics.Wording;
import io.github.mpitck.runner.report.Table;
import io.github.mpitck.runner.report.Text;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** How often a program has ended in each way on an implementation. */
public final class Census {
  private final Answer answer;
  private final Map<FinalState, Integer> counts = new LinkedHashMap<>();
  private @Nullable String breakdown;

  private Census(Answer answer) {
    this.answer = answer;
  }

  /** Runs a program so many times, but stops once it has hung, crashed or met an error. */
  public static Census take(Answer answer, Trials trials, Conversation ranks, int runs, long seed)
      throws InterruptedException {
    var census = new Census(answer);
    var random = new SplittableRandom(seed);
    try {
      for (int run = 0; run < runs; run++) {
        FinalState state = trials.run(ranks, random.nextLong());
        census.counts.merge(state, 1, Integer::sum);
        if (state.isDeadlock() && !answer.allows(state)) {
          break;
        }
      }
    } catch (Conversation.Breakdown e) {
      census.breakdown = e.getMessage();
    }
    return census;
  }

  public boolean isAllAllowed() {
    return breakdown == null && counts.keySet().stream().allMatch(answer::allows);
  }

  /** Prints a line for each outcome: the forbidden first, then by frequency. */
  public void print(PrintWriter out) {
    var wording = new Wording(answer.program());
    var table = new Table("rll", "runs", "verdict", "outcome");
    int runs = 0;
    int forbidden = 0;
    if (breakdown != null) {
      table.add(1, "FORBIDDEN", Text.oneLine(breakdown));
      runs++;
      forbidden++;
    }
    Comparator<FinalState> order =
        Comparator.comparing(answer::allows)
            .thenComparingInt(state -> -counts.getOrDefault(state, 0));
    for (FinalState state : counts.keySet().stream().sorted(order).toList()) {
      int count = counts.getOrDefault(state, 0);
      table.add(count, answer.allows(state) ? "allowed" : "FORBIDDEN", wording.line(state));
      runs += count;
      forbidden += answer.allows(state) ? 0 : count;
    }
    out.println();
    out.println(table);
    out.println();
    out.println(
        "%s: %d allowed, %d forbidden. They reached %d of the model's %s."
            .formatted(
                Text.count(runs, "run"),
                runs - forbidden,
                forbidden,
                counts.keySet().stream().filter(answer::allows).count(),
                Text.count(answer.endings().size(), "final state")));
  }
}
