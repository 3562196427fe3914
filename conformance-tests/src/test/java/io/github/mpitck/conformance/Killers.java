package io.github.mpitck.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.job.ThreadJob;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.run.RunListener;
import io.github.mpitck.harness.run.RunOptions;
import io.github.mpitck.harness.run.TestExecutor;
import io.github.mpitck.reference.ReferenceAdapter;
import io.github.mpitck.reference.policy.Personality;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The suite as PIT's killers: a JUnit test for each class of tests. A mutation that survives costs
 * every test that reaches it, so long sweeps are thinned out. The name keeps it out of a plain
 * build.
 */
final class Killers {
  private static final Suite SUITE = ConformanceSuite.load();
  private static final RunOptions OPTIONS =
      new RunOptions(1, Duration.ofSeconds(1), ThreadLevel.FUNNELED, true);
  private static final int CASES_PER_SWEEP = 4;

  static Stream<Class<?>> classes() {
    return ConformanceSuite.CLASSES.stream();
  }

  @ParameterizedTest
  @MethodSource("classes")
  void passes(Class<?> testClass) throws InterruptedException {
    // The default personality, and one of the others in turn.
    List<Personality> all = Personality.all();
    run(testClass, all.getFirst(), 1);
    run(testClass, all.get(1 + ConformanceSuite.CLASSES.indexOf(testClass) % (all.size() - 1)), 2);
  }

  private static void run(Class<?> testClass, Personality personality, long seed)
      throws InterruptedException {
    var tests = new ArrayList<TestCase>();
    for (Sweep sweep : Sweep.in(testClass)) {
      var cases = new ArrayList<>(sweep.cases());
      Collections.shuffle(cases, new Random(seed));
      cases.stream().limit(sweep.greedy() ? 0 : CASES_PER_SWEEP).forEach(tests::add);
    }
    Results results =
        new TestExecutor(
                SUITE.catalogue(),
                ThreadJob.launcher(new ReferenceAdapter(personality)),
                OPTIONS,
                new RunListener() {})
            .run(tests, List.of(), List.of());
    // A rank that a mutation has sent into a loop would slow every later test. PIT ends this JVM.
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().startsWith("rank-")) {
        thread.join();
      }
    }
    assertThat(results.anyAdverse()).isFalse();
  }
}
