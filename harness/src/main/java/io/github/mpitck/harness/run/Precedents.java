package io.github.mpitck.harness.run;

import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a run has learnt about waiting for its library. The first accusation of its kind always
 * rests on the full time limit. Once that stands, its repeats get a shorter one, so that a fault
 * which many tests meet does not cost the full limit each time.
 */
final class Precedents {
  /** How many times longer than any passing test a shortened limit is, at the least. */
  private static final int MARGIN = 3;

  /** A JVM that has just started may take this long to load what a call needs. */
  private static final Duration WARM_UP = Duration.ofMillis(500);

  private final RunOptions options;
  private final Set<String> overdueRules = new LinkedHashSet<>();
  private final Set<Set<String>> hangs = new HashSet<>();
  private Duration longestPause = Duration.ZERO;

  Precedents(RunOptions options) {
    this.options = options;
  }

  /** Notes how long a library that then went on had made no call return. */
  synchronized void sawPause(Duration pause) {
    longestPause = Collections.max(List.of(longestPause, pause));
  }

  /** Notes what a test that failed had waited for in vain. */
  synchronized void learn(Transcript failure) {
    overdueRules.addAll(failure.overdueRules);
    if (!failure.stuckProcedures.isEmpty()) {
      hangs.add(failure.stuckProcedures);
    }
  }

  synchronized List<String> overdueRules() {
    return List.copyOf(overdueRules);
  }

  Duration briefPatience() {
    return shortened(options.patience(), 20);
  }

  /** The patience of a gate with a fault that comes every time. Only a fix is left to notice. */
  Duration tokenPatience() {
    return options.patience().dividedBy(100);
  }

  /** Likewise for a hang. */
  Duration tokenTimeout() {
    return options.timeout().dividedBy(40);
  }

  /** How long ranks may be stuck in these procedures. */
  synchronized Duration timeout(Set<String> procedures) {
    return hangs.contains(procedures) ? briefTimeout() : options.timeout();
  }

  /** How long ranks may be stuck where that accuses the library of nothing new. */
  Duration briefTimeout() {
    Duration least = Collections.min(List.of(WARM_UP, options.timeout()));
    return Collections.max(List.of(least, shortened(options.timeout(), 10)));
  }

  private synchronized Duration shortened(Duration full, int divisor) {
    Duration safe =
        Collections.max(List.of(full.dividedBy(divisor), longestPause.multipliedBy(MARGIN)));
    return Collections.min(List.of(full, safe));
  }
}
