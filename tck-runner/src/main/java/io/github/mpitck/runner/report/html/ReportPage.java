package io.github.mpitck.runner.report.html;

import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.results.GateResult;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.Verdict;
import io.github.mpitck.runner.report.Conclusion;
import io.github.mpitck.runner.report.Failures;
import io.github.mpitck.runner.report.Failures.Group;
import io.github.mpitck.runner.report.Text;
import io.github.mpitck.runner.report.Unlocks;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;

/** {@code report.html}. All but the list of tests can be read where scripts are forbidden. */
public final class ReportPage {
  /** Later examples are unpacked from the tests' data when they are opened. */
  private static final int EXAMPLES_IN_MARKUP = 50;

  private final Results results;
  private final Failures failures;
  private final TestDetails details;

  private ReportPage(Results results) {
    this.results = results;
    failures = new Failures(results);
    details = new TestDetails(failures);
  }

  /** The page of a run. */
  public static String of(Results results) {
    return Page.of(new Conclusion(results).headline(), new ReportPage(results).body());
  }

  private Html body() {
    var overview = new Overview(results);
    var areas = new LinkedHashSet<String>();
    results.rules().forEach(rule -> areas.add(rule.area()));
    failures.tests().forEach(test -> areas.add(test.area()));
    Html links =
        Html.of(
            """
            <nav aria-label="Parts of the page">
            <a href="#failures">Failures</a> <a href="#areas">Areas</a> <a href="#rules">Rules</a>
            <a href="#tests">Tests</a> <a href="#run">The run</a></nav>\
            """);
    return Html.of(
        "{}<main>{}{}{}{}{}{}{}{}{}</main>\n{}",
        overview.verdict(),
        overview.gaps(),
        Page.toolbar(areas, links),
        failures(),
        unlocks(),
        gate(),
        overview.areas(areas, failures.tests()),
        rules(),
        tests(),
        overview.setting(),
        TestData.of(failures));
  }

  private Html failures() {
    List<Group> groups = failures.groups();
    if (groups.isEmpty()) {
      return Html.of("<section id=\"failures\"><h2>Failures</h2><p>No test failed.</p></section>");
    }
    List<Integer> places = IntStream.range(0, groups.size()).boxed().toList();
    return Html.of(
        "<section id=\"failures\" class=\"list\"><div class=\"heading\"><h2>Failures</h2>{}</div>"
            + "{}</section>\n",
        results.gate() == null ? Html.NONE : Page.select("gate", "Gate", List.of("new", "known")),
        Html.each(places, place -> failure(groups.get(place), place)));
  }

  private Html failure(Group group, int place) {
    TestResult example = group.example();
    RuleResult rule = group.rule();
    String standing = group.unexpected() > 0 ? "new" : "known";
    return Html.of(
        """
        <details class="card failure" data-area="{}" data-kind="{}"{}><summary><code>{}</code>
        {} {} <small>{}</small><span class="statement">{}</span></summary>
        {}<p class="scripted"><a href="#tests" data-search="{}">Show its tests</a></p></details>
        """,
        rule == null ? example.area() : rule.area(),
        standing,
        place == 0 ? " open" : "",
        group.title(),
        results.gate() == null ? Html.NONE : Html.badge(standing),
        group.isExtension() ? Html.badge(Level.EXTENSION) : Html.NONE,
        Text.count(group.tests().size(), "test"),
        group.statement(),
        place < EXAMPLES_IN_MARKUP
            ? details.of(group)
            : Html.of("<div data-example=\"{}\"></div>", example.id()),
        group.title());
  }

  private Html unlocks() {
    List<Unlocks.Step> steps = Unlocks.of(results);
    return steps.isEmpty()
        ? Html.NONE
        : Html.of(
            "<section id=\"unlocks\" class=\"card\"><h2>{}</h2>{}</section>\n",
            Unlocks.HEADING,
            Html.each(
                steps,
                step ->
                    TestDetails.fact(
                        "+" + Text.count(step.tests(), "test"),
                        String.join(", ", step.procedures()))));
  }

  private Html gate() {
    GateResult gate = results.gate();
    return gate == null
        ? Html.NONE
        : Html.of(
            "{}{}",
            entries("Fixed", gate.fixed()),
            entries("Entries that match no test", gate.unmatched()));
  }

  private static Html entries(String heading, List<GateResult.Item> items) {
    return items.isEmpty()
        ? Html.NONE
        : Html.of(
            "<details class=\"card\"><summary>{}: {}</summary><pre>{}</pre></details>\n",
            heading,
            items.size(),
            Html.each(
                items,
                item ->
                    Html.of(
                        "{}: {} {}\n",
                        item.test(),
                        item.outcome(),
                        String.join(", ", item.rules()))));
  }

  private Html rules() {
    List<RuleResult> rules =
        results.rules().stream()
            .sorted(
                Comparator.comparing((RuleResult rule) -> !rule.verdict().isAdverse())
                    .thenComparing(rule -> !rule.verdict().isTested()))
            .toList();
    return Html.of(
        "<section id=\"rules\" class=\"list\"><div class=\"heading\"><h2>Rules</h2>{}</div>"
            + "{}</section>\n",
        Page.select("verdict", "Verdict", List.of(Verdict.values())),
        Page.table(
            "rules",
            "Rules",
            List.of("verdict", "rule", "source"),
            Html.each(rules, ReportPage::rule)));
  }

  private static Html rule(RuleResult rule) {
    return Html.of(
        """
        <tr data-area="{}" data-kind="{}"><td>{}<td><a href="#tests" data-search><code>{}</code></a> \
        {}<br>{}{}{}<td>{}
        """,
        rule.area(),
        rule.verdict(),
        Html.badge(rule.verdict()),
        rule.id(),
        rule.level() == Level.MUST ? Html.NONE : Html.badge(rule.level()),
        rule.statement(),
        Html.unlessBlank("<br><small>Observed: {}</small>", String.join("; ", rule.observed())),
        Html.unlessBlank("<br><small>Not tested: {}</small>", rule.reason()),
        TestDetails.source(rule));
  }

  private static Html tests() {
    return Html.of(
        """
        <section id="tests"><div class="heading"><h2>Tests</h2>{}</div>
        <noscript>This list needs scripts. results.json and junit.xml have every test.</noscript>
        <div id="test-list"></div></section>
        """,
        Page.select("outcome", "Outcome", List.of(Outcome.values())));
  }
}
