package io.github.mpitck.runner.clarify;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.catalogue.Reading;
import io.github.mpitck.harness.results.Implementation;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.TestResult.Observation;
import io.github.mpitck.harness.results.TestResult.Violation;
import io.github.mpitck.harness.results.Verdict;
import io.github.mpitck.harness.test.Measurement;
import io.github.mpitck.harness.test.Measurement.Figure;
import io.github.mpitck.runner.report.Run;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is concluded from results that are made up for the purpose. */
final class SurveyTest {
  private static final String RULE = "a.rule";

  @ParameterizedTest
  @CsvSource({
    "1, 0, false",
    "2, 0, true",
    "2, 1, false",
    "3, 1, true",
    "6, 2, false",
    "7, 1, true",
    "8, 2, true"
  })
  void nearlyAllIsAllButOneOrAFifth(int breaking, int keeping, boolean listed) {
    var runs = new ArrayList<Run>();
    for (int i = 0; i < breaking + keeping; i++) {
      runs.add(run("lib" + i, Level.MUST, judged(i < breaking)));
    }
    runs.add(run("mpi-tck reference", Level.MUST, judged(false)));
    runs.add(run("a library that skipped it", Level.MUST));

    var survey = new Survey(runs);
    assertThat(survey.widelyBroken()).hasSize(listed ? 1 : 0);
    assertThat(survey.shareOfBreakers(RULE)).isEqualTo(breaking + " of " + (breaking + keeping));
    assertThat(survey.differences()).isEmpty();
  }

  @Test
  void aNarrowerRunIsNoDifference() {
    Run wide = run("wide", Level.ALLOWED, saw("n=1", "x"), saw("n=2", "y"));
    Run narrow = run("narrow", Level.ALLOWED, saw("n=1", "x"));
    assertThat(new Survey(List.of(wide, narrow)).differences()).isEmpty();
  }

  @Test
  void equalOutcomesInOtherCasesAreADifference() {
    Run one = run("one", Level.DISPUTED, saw("n=1", "x"), saw("n=2", "y"));
    Run other = run("other", Level.DISPUTED, saw("n=1", "y"), saw("n=2", "x"));
    var survey = new Survey(List.of(one, other));
    assertThat(survey.differences()).extracting(RuleResult::id).containsExactly(RULE);
    assertThat(survey.table(RULE))
        .contains("| one | x (n=1)<br>y (n=2) |", "| other | x (n=2)<br>y (n=1) |");
  }

  @Test
  void rawErrorCodesAreNoDifference() {
    Run one = run("one", Level.DISPUTED, saw("n=1", "code 17 from MPI_Wait(&r1)"));
    Run other = run("other", Level.DISPUTED, saw("n=1", "code 99 from MPI_Wait(&r2)"));
    assertThat(new Survey(List.of(one, other)).differences()).isEmpty();
  }

  @Test
  void aLibrarysTextStaysText() {
    Run hostile = run("<b>|@all", Level.DISPUTED, saw("n=1", "a|b\n# [x](y)"));
    assertThat(new Survey(List.of(hostile)).table(RULE))
        .endsWith("| \\<b\\>\\|@&#8288;all | a\\|b # \\[x\\](y) |\n");
  }

  @Test
  void casesAreNamedByTheParametersThatDecide() {
    var all =
        new LinkedHashSet<>(
            List.of("a/t/m=1/n=1", "a/t/m=1/n=2", "a/t/m=2/n=1", "a/t/m=2/n=2", "a/u"));
    assertThat(Cases.describe(Set.of("a/t/m=1/n=2", "a/t/m=2/n=2"), all)).isEqualTo(" (n=2)");
    assertThat(Cases.describe(Set.of("a/u"), all)).isEqualTo(" (test=u)");
    assertThat(Cases.describe(Set.of("a/t/m=1/n=1", "a/t/m=2/n=2"), all))
        .isEqualTo(" (2 of 5 cases)");
    assertThat(Cases.describe(all, all)).isEmpty();
  }

  @Test
  void aLibraryFitsAReadingOnlyIfItWasSeenTo() {
    var reading = new Reading("", "", List.of(), Map.of(RULE, List.of("x")), false);
    var survey =
        new Survey(
            List.of(
                run("always", Level.DISPUTED, saw("n=1", "x")),
                run("sometimes", Level.DISPUTED, saw("n=1", "x"), saw("n=2", "hang")),
                run("absent", Level.DISPUTED)));
    assertThat(survey.libraries())
        .extracting(library -> Fit.of(library, reading))
        .containsExactly(Fit.FITS, Fit.DEPARTS, Fit.UNKNOWN);
  }

  /** The plainest declaration takes 1 µs to commit and 10 µs to pack. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "20 | 11 | 1 | works through a long declaration, and all then pack alike",
        "20 | 40 | 1 | works through a long declaration, and some declarations still pack more",
        "2 | 11 | 1 | the same for every declaration, and all pack alike",
        "2 | 11 | 50 | lost in noise, and the times of packing are too noisy",
        "20 | 40 | 50 | lost in noise, and the times of packing are too noisy"
      })
  void timesAreReadWithTheirNoise(long commit, long pack, long noise, String finding) {
    List<Figure> figures =
        List.of(
            new Figure("vector", "commit", 1000, 0),
            new Figure("vector", "pack", 10_000, 0),
            new Figure("indexed", "commit", commit * 1000, noise * 1000),
            new Figure("indexed", "pack", pack * 1000, noise * 1000));
    assertThat(CommitCost.finding(new Measurement("", figures))).contains(finding);
  }

  private static TestResult saw(String parameters, String outcome) {
    return test(parameters, Outcome.OBSERVED, List.of(), List.of(new Observation(RULE, outcome)));
  }

  private static TestResult judged(boolean broken) {
    return broken
        ? test("n=1", Outcome.FAIL, List.of(new Violation(RULE, 0, "x", "y", "")), List.of())
        : test("n=1", Outcome.PASS, List.of(), List.of());
  }

  private static TestResult test(
      String parameters, Outcome outcome, List<Violation> violations, List<Observation> seen) {
    List<String> rules = List.of(RULE);
    return new TestResult(
        "a/t/" + parameters, "a", rules, outcome, 0, "", rules, violations, seen, null);
  }

  private static Run run(String name, Level level, TestResult... tests) {
    var rule =
        new RuleResult(RULE, "a", "3.4", level, false, "", "", Verdict.OBSERVED, List.of(), "");
    var library = new Implementation(name, "", "5.0", "multiple", name);
    return new Run(
        name,
        List.of(),
        1,
        new Results(
            Results.SCHEMA,
            1,
            0,
            library,
            "5.0",
            List.of(),
            null,
            "",
            List.of(),
            "",
            0,
            List.of(),
            null,
            null,
            List.of(tests),
            List.of(rule)));
  }
}
