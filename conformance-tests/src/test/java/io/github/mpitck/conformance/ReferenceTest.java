package io.github.mpitck.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.job.ThreadJob;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.Verdict;
import io.github.mpitck.harness.run.RunListener;
import io.github.mpitck.harness.run.RunOptions;
import io.github.mpitck.harness.run.TestExecutor;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The suite demands nothing beyond the text, and its tests are correct programs. */
final class ReferenceTest {
  private static final Suite SUITE = ConformanceSuite.load();

  static Stream<Personality> personalities() {
    return Personality.all().stream();
  }

  @ParameterizedTest
  @MethodSource("personalities")
  void everyPersonalityPassesAndLeaksNothing(Personality personality) throws InterruptedException {
    long seed = 100L + Personality.all().indexOf(personality);
    Results results =
        new TestExecutor(
                SUITE.catalogue(),
                ThreadJob.launcher(new ReferenceAdapter(personality)),
                RunOptions.withSeed(seed),
                new RunListener() {})
            .run(SUITE.tests(), List.of(), List.of());

    assertThat(results.tests())
        .filteredOn(
            test ->
                !Set.of(Outcome.PASS, Outcome.OBSERVED, Outcome.NOT_APPLICABLE)
                    .contains(test.outcome()))
        .extracting(test -> test.id() + ": " + test.message())
        .isEmpty();
    assertThat(results.tests())
        .filteredOn(test -> test.evidence() != null)
        .extracting(TestResult::id)
        .isEmpty();
    assertThat(results.jobFailures()).isEmpty();
    if (personality.equals(Personality.DEFAULT)) {
      assertThat(results.rules())
          .as("rules that no check reached, although they give no reason")
          .filteredOn(rule -> rule.verdict() != Verdict.HOLDS && rule.verdict() != Verdict.OBSERVED)
          .extracting(RuleResult::id)
          .allMatch(id -> !SUITE.catalogue().get(id).untestable().isEmpty());
    }
  }
}
