package io.github.mpitck.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.plan.TestPlan;
import io.github.mpitck.harness.results.Shard;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which of the kit's tests a run takes. */
final class TestPlanTest {
  private static final Suite SUITE = ConformanceSuite.load();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void shardsAreEvenAndSplitNoSweep(int count) {
    TestPlan whole = TestPlan.select(SUITE, List.of(), true, true);
    List<TestPlan> parts =
        IntStream.rangeClosed(1, count).mapToObj(i -> whole.part(new Shard(i, count))).toList();

    assertThat(parts.stream().flatMap(part -> part.ids().stream()).sorted().toList())
        .isEqualTo(whole.ids().stream().sorted().toList());
    assertThat(
            parts.stream().flatMap(part -> part.tests().stream().map(TestCase::sweep).distinct()))
        .doesNotHaveDuplicates();
    var sizes = parts.stream().mapToInt(part -> part.ids().size()).summaryStatistics();
    assertThat(sizes.getMax() - sizes.getMin()).isLessThanOrEqualTo(1);
  }

  @Test
  void anExtensionThatIsNotAskedForRunsOnlyIfItIsNamed() {
    for (List<String> scope : List.of(List.<String>of(), List.of("*"))) {
      TestPlan plan = TestPlan.select(SUITE, scope, false, false);
      assertThat(plan.tests()).noneMatch(test -> SUITE.isExtension(test.sweep()));
      assertThat(plan.extensionsLeftOut())
          .isPositive()
          .isEqualTo(SUITE.tests().size() - plan.tests().size());
      assertThat(plan.procedures()).isEmpty();
    }
    assertThat(TestPlan.select(SUITE, List.of("cancel", "endpoints"), false, false).tests())
        .isEqualTo(SUITE.select(List.of("cancel", "endpoints")));
  }
}
