package io.github.mpitck.runner.report.coverage;

import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.Verdict;
import io.github.mpitck.runner.report.Sections.Section;
import io.github.mpitck.runner.report.Text;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a run did not test, in the words that every report uses. */
public final class Gaps {
  /** One kind of gap, and what falls into it. */
  public record Gap(String kind, String extent) {}

  private Gaps() {}

  /** From the largest kind to the smallest. */
  public static List<Gap> of(Results results) {
    Coverage coverage = Coverage.of(results);
    List<Section> partly = coverage.chaptersThatAre(Coverage.Status.PARTLY_COVERED);
    String inPassing =
        partly.stream()
            .filter(chapter -> !coverage.hasArea(chapter))
            .map(c -> c.title() + " (only " + String.join(", ", coverage.testedIn(c)) + ")")
            .collect(Collectors.joining("; "));
    return Stream.of(
            chapters("Chapters for which the kit has no rule", coverage.chaptersWithoutRules()),
            new Gap("Chapters barely touched", inPassing),
            chapters("Chapters of which this run tested no rule", coverage.chaptersLeftOut()),
            chapters("Chapters tested in part", partly.stream().filter(coverage::hasArea).toList()),
            new Gap("Rules and tests left out", leftOut(results)))
        .filter(gap -> !gap.extent().isEmpty())
        .toList();
  }

  private static Gap chapters(String kind, List<Section> chapters) {
    return new Gap(kind, Coverage.named(chapters));
  }

  private static String leftOut(Results results) {
    var parts = new StringJoiner("; ");
    for (Verdict verdict : List.of(Verdict.UNTESTED, Verdict.NOT_APPLICABLE)) {
      long rules = results.standardRules().stream().filter(r -> r.verdict() == verdict).count();
      if (rules > 0) {
        parts.add(Text.count(rules, "rule") + " " + verdict);
      }
    }
    for (Outcome outcome : List.of(Outcome.SKIPPED, Outcome.NOT_APPLICABLE)) {
      long tests = results.tests().stream().filter(test -> test.outcome() == outcome).count();
      if (tests > 0) {
        parts.add(Text.count(tests, "test") + " " + outcome);
      }
    }
    return parts.toString();
  }
}
