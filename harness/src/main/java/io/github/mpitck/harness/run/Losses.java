package io.github.mpitck.harness.run;

import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.results.TestResult;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Counts the jobs that the tests of one batch have ended, and says when another is not worth it.
 */
final class Losses {
  private static final int FEW = 2;

  private final RunContext run;
  private final Forecast forecast;

  /** The first test to have borne out each expectation of a hang or crash. */
  private final Map<Prospect, String> samples = new HashMap<>();

  private boolean surprised;
  private int all;
  private int unexpected;
  private int excused;

  Losses(RunContext run) {
    this.run = run;
    forecast = run.forecast();
  }

  /** Notes how a test went. */
  void note(Trial trial) {
    TestResult result = trial.result();
    Prospect prospect = forecast.of(result.id());
    boolean news = forecast.isNews(result);
    if (prospect.isDoomed()) {
      surprised |= news || !trial.symptom().containsAll(prospect.always());
      samples.putIfAbsent(prospect, result.id());
    }
    if (trial.costItsJob()) {
      all++;
      unexpected += news ? 1 : 0;
      excused += trial.failed() ? 0 : 1;
      run.allowance().decrementAndGet();
    }
  }

  /** Why a test is skipped, if it is. */
  Optional<String> excuse(TestCase test) {
    Prospect prospect = forecast.of(test.id());
    String sample = samples.get(prospect);
    if (run.takesSamples() && sample != null && !surprised) {
      return Optional.of("it is expected to end its job as " + sample + " did");
    }
    boolean tooDear = all >= FEW && run.allowance().get() <= 0;
    boolean gateIsDone = tooDear || unexpected >= FEW || (prospect.unexplored() && all > 0);
    boolean skipped =
        switch (forecast.purpose()) {
          case DIAGNOSE -> all >= FEW;
          case SURVEY -> tooDear;
          case GATE -> gateIsDone || excused >= FEW;
          case EXHAUSTIVE_GATE -> gateIsDone;
        };
    return skipped ? Optional.of(lostSoFar()) : Optional.empty();
  }

  private String lostSoFar() {
    return all == 1
        ? "a test of this sweep already ended its job"
        : (all == 2 ? "two" : all) + " tests of this sweep already ended their jobs";
  }
}
