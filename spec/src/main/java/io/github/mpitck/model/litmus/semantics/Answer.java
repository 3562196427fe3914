package io.github.mpitck.model.litmus.semantics;

import io.github.mpitck.model.litmus.program.Claim;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.program.Statement;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Every way in which the standard lets a program end.
 *
 * @param endings each final state, with one execution that leads to it
 * @param states how many states the search went through
 * @param unobservable the statements whose operations may be freed before their fate is certain, so
 *     that no run could tell how it has ended
 */
public record Answer(
    Program program, Map<FinalState, Execution> endings, int states, Set<Statement> unobservable) {

  public boolean allows(FinalState state) {
    return endings.containsKey(state);
  }

  public boolean canDeadlock() {
    return endings.keySet().stream().anyMatch(FinalState::isDeadlock);
  }

  /** A final state that meets the condition of a claim, if there is one. */
  public Optional<FinalState> witness(Claim claim) {
    return endings.keySet().stream()
        .filter(state -> claim.condition().holds(state.in(program)))
        .findFirst();
  }

  public boolean agreesWith(Claim claim) {
    return witness(claim).isPresent() == claim.allowed();
  }
}
