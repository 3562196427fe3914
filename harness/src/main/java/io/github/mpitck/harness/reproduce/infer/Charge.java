package io.github.mpitck.harness.reproduce.infer;

import io.github.mpitck.harness.reproduce.play.Effect;
import java.util.Optional;
import java.util.Set;

/**
 * What a library is accused of. A program checks only that, which keeps it short and makes it fail
 * for the reason that it names.
 *
 * @param rules none if every rule of the test is to be checked
 */
public record Charge(Set<String> rules) {
  /** The first failure of a replay that belongs to it. */
  Optional<Effect.Failure> in(Effect effect) {
    return effect.failures().stream()
        .filter(failure -> rules.isEmpty() || rules.contains(failure.rule()))
        .findFirst();
  }

  boolean covers(Effect effect) {
    return in(effect).isPresent();
  }

  /** Whether the program should print what the test observes. */
  boolean wantsObservations() {
    return rules.isEmpty();
  }
}
