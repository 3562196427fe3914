package io.github.mpitck.harness.reproduce.infer;

import io.github.mpitck.harness.reproduce.play.Effect;
import java.util.Optional;
import java.util.Set;

/**
 * What a library is accused of. A program checks only that, which keeps it short and makes it fail
 * for the reason that it names.
 *
 * @param rules none if every rule of the test is to be checked
 * @param widened whether the other rules are checked too
 */
public record Charge(Set<String> rules, boolean widened) {
  /** A charge of just these rules. */
  public Charge(Set<String> rules) {
    this(rules, false);
  }

  /** For a fault that the checks of its own rules may miss, while others may catch it. */
  Charge widen() {
    return new Charge(rules, true);
  }

  /** Whether it leaves some rules out. */
  boolean isNarrow() {
    return !rules.isEmpty() && !widened;
  }

  /** The first failure of a replay that belongs to it. */
  Optional<Effect.Failure> in(Effect effect) {
    return effect.failures().stream()
        .filter(failure -> rules.contains(failure.rule()))
        .findFirst()
        .or(() -> effect.failures().stream().filter(_ -> !isNarrow()).findFirst());
  }

  boolean covers(Effect effect) {
    return in(effect).isPresent();
  }

  /** Whether the program should print what the test observes. */
  boolean wantsObservations() {
    return rules.isEmpty();
  }
}
