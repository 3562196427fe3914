package io.github.mpitck.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.job.ThreadJob;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.run.RunListener;
import io.github.mpitck.harness.run.RunOptions;
import io.github.mpitck.harness.run.TestExecutor;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The suite as one JUnit test for each sweep, so that PIT runs only those that reach a mutation.
 * Its name keeps it out of an ordinary build.
 */
final class Killers {
  private static final Suite SUITE = ConformanceSuite.load();
  private static final RunOptions OPTIONS =
      new RunOptions(1, Duration.ofSeconds(1), ThreadLevel.FUNNELED, true);

  /** Each sweep on the default personality, and on one other in turn. */
  static Stream<Arguments> runs() {
    List<Personality> all = Personality.all();
    return IntStream.range(0, SUITE.sweeps().size())
        .boxed()
        .flatMap(
            i ->
                Stream.of(all.getFirst(), all.get(1 + i % (all.size() - 1)))
                    .map(personality -> Arguments.of(i, personality)));
  }

  @ParameterizedTest
  @MethodSource("runs")
  void sweepPasses(int sweep, Personality personality) throws InterruptedException {
    Results results =
        new TestExecutor(
                SUITE.catalogue(),
                ThreadJob.launcher(new ReferenceAdapter(personality)),
                OPTIONS,
                new RunListener() {})
            .run(SUITE.sweeps().get(sweep).cases(), List.of(), List.of());
    // A rank that a mutation has sent into a loop would slow every later test. PIT ends this JVM.
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().startsWith("rank-")) {
        thread.join();
      }
    }
    assertThat(results.anyAdverse()).isFalse();
  }
}
