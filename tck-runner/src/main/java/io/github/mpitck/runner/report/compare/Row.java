package io.github.mpitck.runner.report.compare;

import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.Verdict;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What each run says about one rule, or about a sweep of tests where no rule accounts for it.
 *
 * @param rule null for a sweep
 * @param choices the different things that were observed, which the cells name by number
 */
record Row(
    String id, String area, @Nullable RuleResult rule, List<Cell> cells, List<String> choices) {
  /**
   * One run's word on it.
   *
   * @param failing the tests that found it broken
   * @param sound those that ran and did not
   * @param choice from 1, or 0 if nothing was observed
   */
  record Cell(Verdict verdict, Set<String> failing, Set<String> sound, int choice) {
    /** Whether a test that was sound here fails there; if none is named, verdicts decide. */
    boolean worsensIn(Cell other) {
      return other.failing.isEmpty()
          ? other.verdict.isAdverse() && verdict.isTested() && !verdict.isAdverse()
          : other.failing.stream().anyMatch(sound::contains);
    }

    @Override
    public String toString() {
      return switch (verdict) {
        case OBSERVED -> choice == 0 ? "observed" : "choice " + choice;
        case NOT_APPLICABLE -> "n/a";
        case VIOLATED -> failing.isEmpty() ? "violated" : "violated " + failing.size();
        default -> verdict.toString();
      };
    }
  }

  boolean isExtension() {
    return rule != null && rule.level() == Level.EXTENSION;
  }

  String statement() {
    return rule == null ? "Tests that go wrong outside the check of any rule." : rule.statement();
  }

  /** The choices with their numbers. */
  List<String> key() {
    return IntStream.range(0, choices.size())
        .mapToObj(i -> "choice " + (i + 1) + ": " + choices.get(i))
        .toList();
  }
}
