package io.github.mpitck.runner.report.html;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.results.Implementation;
import io.github.mpitck.harness.results.Inventory;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.Verdict;
import io.github.mpitck.runner.report.Conclusion;
import io.github.mpitck.runner.report.Sections.Section;
import io.github.mpitck.runner.report.coverage.Coverage;
import io.github.mpitck.runner.report.coverage.Gaps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** The parts of a report that sum a run up: its verdict, its gaps, its areas and its setting. */
final class Overview {
  private final Results results;
  private final Conclusion conclusion;

  Overview(Results results) {
    this.results = results;
    conclusion = new Conclusion(results);
  }

  Html verdict() {
    return Html.of(
        """
        <header class="verdict {}"><p class="kit">mpi-tck conformance report</p>
        <h1>{}</h1>{}<p>{}</p>{}<p>{}</p>{}{}</header>
        """,
        conclusion.standing().name().toLowerCase(Locale.ROOT),
        conclusion.headline(),
        Html.unlessBlank("<p><mark>{}</mark></p>", conclusion.incomplete().orElse("")),
        conclusion.scope(),
        bar(results.standardRules()),
        conclusion.rules(),
        Html.unlessBlank("<p><b>{}</b></p>", conclusion.gate().orElse("")),
        Html.unlessBlank("<p>{}</p>", conclusion.extensions().orElse("")));
  }

  Html gaps() {
    Coverage coverage = Coverage.of(results);
    return Html.of(
        """
        <section id="gaps" class="card"><h2>Not tested</h2>{}
        <details><summary>Section by section</summary>{}
        </details></section>
        """,
        Html.each(Gaps.of(results), gap -> TestDetails.fact(gap.kind(), gap.extent())),
        Html.each(
            coverage.chaptersThatAre(Coverage.Status.PARTLY_COVERED),
            chapter ->
                TestDetails.fact(Coverage.named(List.of(chapter)), missing(coverage, chapter))));
  }

  private static Html missing(Coverage coverage, Section chapter) {
    return Html.each(
        List.of(Coverage.Status.NOT_COVERED, Coverage.Status.PARTLY_COVERED),
        status ->
            Html.unlessBlank(
                status == Coverage.Status.NOT_COVERED
                    ? "<p><b>Not tested:</b> {}</p>"
                    : "<p><b>In part:</b> {}</p>",
                Coverage.named(
                    Coverage.within(chapter).stream()
                        .filter(section -> coverage.status(section) == status)
                        .toList())));
  }

  Html areas(Collection<String> areas, List<TestResult> tests) {
    Map<String, List<RuleResult>> rules =
        results.rules().stream().collect(groupingBy(RuleResult::area));
    Map<String, Map<Outcome, Long>> outcomes =
        tests.stream()
            .collect(groupingBy(TestResult::area, groupingBy(TestResult::outcome, counting())));
    var headings = new ArrayList<Object>(List.of("area", "verdicts on rules", "rules violated"));
    headings.addAll(List.of(Outcome.values()));
    Html rows =
        Html.each(
            areas,
            area ->
                area(
                    area,
                    rules.getOrDefault(area, List.of()),
                    outcomes.getOrDefault(area, Map.of())));
    return Html.of(
        "<section id=\"areas\"><h2>Areas</h2>{}</section>\n",
        Page.table("numbers", "Rules and tests by area", headings, rows));
  }

  private static Html area(String area, List<RuleResult> rules, Map<Outcome, Long> outcomes) {
    long violated = rules.stream().filter(rule -> rule.verdict() == Verdict.VIOLATED).count();
    boolean extension =
        !rules.isEmpty() && rules.stream().allMatch(rule -> rule.level() == Level.EXTENSION);
    return Html.of(
        "<tr><th scope=\"row\"><a href=\"#rules\" data-pick=\"{}\">{}</a> {}</th><td>{}</td>"
            + "<td class=\"{}\">{} of {}</td>{}</tr>\n",
        area,
        area,
        extension ? Html.badge(Level.EXTENSION) : Html.NONE,
        bar(rules),
        violated > 0 ? "adverse" : "",
        violated,
        rules.size(),
        Html.each(
            List.of(Outcome.values()),
            outcome -> {
              long count = outcomes.getOrDefault(outcome, 0L);
              String look = count == 0 ? "zero" : outcome.isAdverse() ? "adverse" : "";
              return Html.of("<td class=\"{}\">{}</td>", look, count);
            }));
  }

  /** The share of each verdict. */
  private static Html bar(List<RuleResult> rules) {
    var parts = new ArrayList<Html>();
    var label = new StringJoiner(", ").setEmptyValue("no rules");
    long start = 0;
    for (Verdict verdict : Verdict.values()) {
      long count = rules.stream().filter(rule -> rule.verdict() == verdict).count();
      if (count > 0) {
        label.add(verdict + ": " + count);
        parts.add(
            Html.of(
                "<rect class=\"{}\" x=\"{}\" width=\"{}\" height=\"1\"><title>{}:"
                    + " {}</title></rect>",
                verdict,
                start,
                count,
                verdict,
                count));
        start += count;
      }
    }
    return Html.of(
        "<svg class=\"bar\" role=\"img\" aria-label=\"{}\" viewBox=\"0 0 {} 1\""
            + " preserveAspectRatio=\"none\">{}</svg>",
        label,
        Math.max(1, start),
        Html.each(parts, part -> part));
  }

  Html setting() {
    Implementation library = results.implementation();
    Inventory inventory = results.inventory();
    return Html.of(
        "<section id=\"run\" class=\"card\"><h2>The run</h2>{}{}{}{}{}</section>\n",
        TestDetails.fact("Run", conclusion.seedAndTime()),
        TestDetails.fact("Thread level", library.threadLevel()),
        TestDetails.fact("Remarks", Html.each(results.remarks(), r -> Html.of("<p>{}</p>", r))),
        inventory == null ? Html.NONE : inventory(inventory),
        TestDetails.fact("Library", Html.unlessBlank("<pre>{}</pre>", library.description())));
  }

  private static Html inventory(Inventory inventory) {
    return TestDetails.fact(
        "Inventory",
        Html.of(
            "<p>{} of {} procedures are missing.</p>{}{}",
            inventory.missing().size(),
            inventory.required(),
            Html.unlessBlank("<p><code>{}</code></p>", String.join(", ", inventory.missing())),
            Html.unlessBlank(
                "<p>Missing profiling names: <code>{}</code></p>",
                String.join(", ", inventory.missingTwins()))));
  }
}
