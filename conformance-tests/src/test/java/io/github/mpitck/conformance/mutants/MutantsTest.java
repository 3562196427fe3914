package io.github.mpitck.conformance.mutants;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.conformance.ConformanceSuite;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.job.ThreadJob;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.Verdict;
import io.github.mpitck.harness.run.RunListener;
import io.github.mpitck.harness.run.RunOptions;
import io.github.mpitck.harness.run.TestExecutor;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each mutant is caught by a test of the rule that it breaks. */
final class MutantsTest {
  private static final Suite SUITE = ConformanceSuite.load();

  /** Short, since many mutants hang. */
  private static final Duration TIMEOUT = Duration.ofMillis(400);

  static Stream<Mutant> mutants() {
    return Stream.of(
            CancelMutants.ALL,
            MatchingMutants.ALL,
            StatusMutants.ALL,
            CompletionMutants.ALL,
            PersistentMutants.ALL,
            BufferedMutants.ALL,
            SendrecvMutants.ALL,
            DatatypeMutants.ALL,
            GrequestMutants.ALL,
            EndpointsMutants.ALL,
            PolledRequestMutants.ALL,
            MetaRequestMutants.ALL)
        .flatMap(List::stream);
  }

  @ParameterizedTest
  @MethodSource("mutants")
  void isCaught(Mutant mutant) throws InterruptedException {
    Results results = run(mutant, TIMEOUT);
    if (!results.breaksStandard() && !results.breaksExtension()) {
      // On a busy machine, the short wait may have cut off an erroneous test, which accuses nobody.
      results = run(mutant, TIMEOUT.multipliedBy(25));
    }
    assertThat(results.rules())
        .filteredOn(rule -> rule.id().equals(mutant.rule()))
        .extracting(RuleResult::verdict)
        .as(mutant.toString())
        .containsExactly(Verdict.VIOLATED);
  }

  /** Else the hooks themselves might be what the tests catch. */
  @Test
  void hooksThatChangeNothingAreNotAccused() throws InterruptedException {
    var harmless = new Mutant("cancel.send-goes-to-next-recv", "none", m -> m.after(".*", _ -> {}));
    assertThat(run(harmless, TIMEOUT.multipliedBy(25)).anyAdverse()).isFalse();
  }

  private static Results run(Mutant mutant, Duration timeout) throws InterruptedException {
    var stopOnceCaught =
        new RunListener() {
          @Override
          public void finished(TestResult result, boolean news) {
            if (result.violatedRules().contains(mutant.rule())) {
              Thread.currentThread().interrupt();
            }
          }
        };
    var options = new RunOptions(1, timeout, ThreadLevel.FUNNELED, false);
    try {
      return new TestExecutor(
              SUITE.catalogue(), ThreadJob.launcher(mutant.adapter()), options, stopOnceCaught)
          .run(SUITE.select(List.of(mutant.rule())), List.of(), List.of());
    } finally {
      Thread.interrupted();
    }
  }
}
