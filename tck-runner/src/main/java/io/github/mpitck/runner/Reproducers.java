package io.github.mpitck.runner;

import io.github.mpitck.harness.reproduce.Reproducer;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;
import io.github.mpitck.spi.ThreadAdapter;

/** The writer of C programs, with the reference as its model of a right library. */
public final class Reproducers {
  private Reproducers() {}

  /** It records each test on every personality. */
  public static Reproducer onTheReference() {
    return new Reproducer(
        Personality.all().stream()
            .<ThreadAdapter>map(personality -> new ReferenceAdapter(withWeakProgress(personality)))
            .toList());
  }

  /** A recording could not tell what a progress thread writes from what the test does. */
  private static Personality withWeakProgress(Personality given) {
    return new Personality(
        given.name(),
        given.eagerLimit(),
        false,
        given.cancellation(),
        given.maxDelay(),
        given.wildcard(),
        given.countStorage(),
        given.completion(),
        given.collectives());
  }
}
