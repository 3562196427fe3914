package io.github.mpitck.runner.litmus;

import io.github.mpitck.model.litmus.program.Claim;
import io.github.mpitck.model.litmus.semantics.Answer;
import io.github.mpitck.model.litmus.semantics.Execution;
import io.github.mpitck.model.litmus.semantics.FinalState;
import io.github.mpitck.model.litmus.semantics.Wording;
import io.github.mpitck.runner.report.Text;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Prints what the model says of a program. */
public final class AnswerText {
  public static final int SHOWN = 100;

  private final Answer answer;
  private final Wording wording;
  private final PrintWriter out;
  private final boolean steps;
  private final boolean all;

  /**
   * A printer.
   *
   * @param steps whether to show how each outcome comes about
   * @param all whether to go past {@link #SHOWN} outcomes of a kind
   */
  public AnswerText(Answer answer, PrintWriter out, boolean steps, boolean all) {
    this.answer = answer;
    this.out = out;
    this.steps = steps;
    this.all = all;
    wording = new Wording(answer.program());
  }

  /** Prints outcomes, deadlocks and claims, and tells whether the model agrees with every claim. */
  public boolean print() {
    Map<Boolean, List<FinalState>> byDeadlock =
        answer.endings().keySet().stream()
            .collect(Collectors.partitioningBy(FinalState::isDeadlock));
    printStates("allowed outcome", byDeadlock.getOrDefault(false, List.of()));
    printStates("possible deadlock", byDeadlock.getOrDefault(true, List.of()));
    List<Claim> claims = answer.program().claims();
    int wrong = 0;
    for (Claim claim : claims) {
      wrong += printClaim(claim) ? 0 : 1;
    }
    if (!claims.isEmpty()) {
      out.println(
          wrong == 0
              ? "The model agrees with every claim."
              : "The model contradicts %d of %s."
                  .formatted(wrong, Text.count(claims.size(), "claim")));
    }
    return wrong == 0;
  }

  private void printStates(String noun, List<FinalState> states) {
    out.println(states.isEmpty() ? "No " + noun + "." : Text.count(states.size(), noun) + ":");
    int shown = all ? states.size() : Math.min(SHOWN, states.size());
    states.subList(0, shown).stream()
        .sorted(Comparator.comparing(wording::line))
        .forEach(state -> printState(state, "  ", steps));
    if (shown < states.size()) {
      out.println("  ... and " + (states.size() - shown) + " more, which --all shows");
    }
    out.println();
  }

  private void printState(FinalState state, String indent, boolean withSteps) {
    Execution execution = Objects.requireNonNull(answer.endings().get(state));
    out.println(indent + wording.values(state));
    wording.remarks(state, execution).forEach(remark -> out.println(indent + "    " + remark));
    if (withSteps) {
      int number = 0;
      for (Execution.Entry step : execution.steps()) {
        String rule = step.rule().isEmpty() ? "" : "  [" + step.rule() + "]";
        out.println(indent + "  %3d. %s%s".formatted(++number, step.words(), rule));
      }
    }
  }

  private boolean printClaim(Claim claim) {
    Optional<FinalState> witness = answer.witness(claim);
    boolean holds = witness.isPresent() == claim.allowed();
    out.println("%s  line %d: %s".formatted(holds ? "ok   " : "WRONG", claim.line(), claim.text()));
    if (!holds) {
      out.println(
          witness.isPresent() ? "       This is allowed:" : "       No final state is like that.");
      witness.ifPresent(state -> printState(state, "         ", true));
    }
    return holds;
  }
}
