package io.github.mpitck.conformance;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.catalogue.Rule;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.discovery.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules and the tests account for each other. */
final class SuiteTest {
  private static final Suite SUITE = ConformanceSuite.load();

  @Test
  void everyRuleHasEitherATestOrAReason() {
    Set<String> tested =
        SUITE.sweeps().stream().flatMap(sweep -> sweep.rules().stream()).collect(toSet());
    assertThat(SUITE.catalogue().rules())
        .filteredOn(rule -> tested.contains(rule.id()) != rule.untestable().isEmpty())
        .extracting(Rule::id)
        .isEmpty();
  }

  @Test
  void everyTestChecksRulesOfItsOwnArea() {
    assertThat(SUITE.sweeps())
        .filteredOn(
            sweep -> !sweep.rules().stream().allMatch(id -> id.startsWith(sweep.area() + ".")))
        .extracting(Sweep::id)
        .isEmpty();
  }

  @Test
  void everyClassWithTestsIsInTheSuite() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      assertThat(
              files
                  .map(file -> file.getFileName().toString())
                  .filter(name -> name.endsWith("Tests.java")))
          .containsExactlyInAnyOrderElementsOf(
              ConformanceSuite.CLASSES.stream().map(c -> c.getSimpleName() + ".java").toList());
    }
  }

  @Test
  void idsAreUniqueAndNeedNoQuoting() {
    List<String> ids = SUITE.tests().stream().map(TestCase::id).toList();
    assertThat(new HashSet<>(ids)).hasSameSizeAs(ids).allMatch(id -> id.matches("[a-z0-9/=-]+"));
  }
}
