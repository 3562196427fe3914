package io.github.mpitck.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.discovery.TestCase;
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
  private static final int RERUNS_PER_SAMPLE = 7;

  static Stream<Personality> personalities() {
    return Personality.all().stream();
  }

  @ParameterizedTest
  @MethodSource("personalities")
  void everyPersonalityPassesAndLeaksNothing(Personality personality) {
    Results results = run(personality, testsFor(personality));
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
      for (RuleResult rule : results.rules()) {
        if (!isReached(rule) && SUITE.catalogue().get(rule.id()).untestable().isEmpty()) {
          assertThat(personalities())
              .as("personalities on which a check of " + rule.id() + " runs")
              .anyMatch(
                  other ->
                      run(other, SUITE.select(List.of(rule.id()))).rules().stream()
                          .anyMatch(again -> again.id().equals(rule.id()) && isReached(again)));
        }
      }
    }
  }

  /**
   * The personalities share the tests, and take a sample of the reruns on endpoints. With {@code
   * -Dthorough} they take all of those, and the default personality runs everything.
   */
  private static List<TestCase> testsFor(Personality personality) {
    boolean thorough = Boolean.getBoolean("thorough");
    int turn = Personality.all().indexOf(personality);
    int count = Personality.all().size();
    if (thorough && turn == 0) {
      return SUITE.tests();
    }
    return SUITE.tests().stream()
        .filter(
            test -> {
              boolean isRerun = !test.sweep().origin().equals(test.sweep());
              int hands = isRerun && !thorough ? RERUNS_PER_SAMPLE * count : count;
              return Math.floorMod(test.id().hashCode(), hands) == turn
                  || (turn == 0 && !isRerun && test.index() == 0);
            })
        .toList();
  }

  private static boolean isReached(RuleResult rule) {
    return rule.verdict() == Verdict.HOLDS || rule.verdict() == Verdict.OBSERVED;
  }

  private static Results run(Personality personality, List<TestCase> tests) {
    long seed = 100L + Personality.all().indexOf(personality);
    try {
      return new TestExecutor(
              SUITE.catalogue(),
              ThreadJob.launcher(new ReferenceAdapter(personality)),
              RunOptions.withSeed(seed),
              new RunListener() {})
          .run(tests, List.of(), List.of());
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
