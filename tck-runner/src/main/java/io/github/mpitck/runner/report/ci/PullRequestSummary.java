package io.github.mpitck.runner.report.ci;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.mpitck.harness.results.GateResult;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.TestResult.Violation;
import io.github.mpitck.runner.report.Conclusion;
import io.github.mpitck.runner.report.Failures;
import io.github.mpitck.runner.report.Failures.Group;
import io.github.mpitck.runner.report.Markdown;
import io.github.mpitck.runner.report.Text;
import io.github.mpitck.runner.report.coverage.Gaps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;

/** {@code summary.md}: a run in Markdown that is short enough for a comment on GitHub. */
public final class PullRequestSummary {
  // Of the 65,536 characters that a comment may have: for what is new, and for three other lists.
  private static final int NEW_BUDGET = 30_000;
  private static final int OTHER_BUDGET = 7_000;

  private static final int TEXT_LIMIT = 400;

  private final Results results;
  private final Failures failures;
  private final StringBuilder page = new StringBuilder();

  private PullRequestSummary(Results results) {
    this.results = results;
    failures = new Failures(results);
  }

  /** The summary of a run. */
  public static String of(Results results) {
    return new PullRequestSummary(results).write();
  }

  private String write() {
    var conclusion = new Conclusion(results);
    page.append("## ").append(text(conclusion.headline())).append("\n\n");
    conclusion.incomplete().ifPresent(why -> page.append("**" + text(why) + "**\n\n"));
    conclusion.gate().ifPresent(gate -> page.append("**" + text(gate) + "**\n\n"));
    page.append(text(conclusion.rules()) + " " + text(conclusion.scope()) + "\n\n");
    conclusion.extensions().ifPresent(verdict -> page.append(text(verdict) + "\n\n"));

    List<Group> groups = failures.groups();
    GateResult gate = results.gate();
    list(
        gate == null ? "Failures" : "New failures",
        NEW_BUDGET,
        groups.stream().filter(group -> group.unexpected() > 0).toList(),
        this::inFull);
    if (gate != null) {
      list("Fixed", OTHER_BUDGET, bySweep(gate.fixed()), PullRequestSummary::entries);
      list(
          "Entries that match no test",
          OTHER_BUDGET,
          bySweep(gate.unmatched()),
          PullRequestSummary::entries);
      list(
          "Known",
          OTHER_BUDGET,
          groups.stream().filter(g -> g.unexpected() == 0).toList(),
          this::inBrief);
    }
    page.append("### Not tested\n\n");
    Gaps.of(results)
        .forEach(
            gap -> page.append("- " + gap.kind() + ": " + Markdown.text(gap.extent()) + ".\n"));
    return page + "\n" + conclusion.seedAndTime() + " `report.html` has every test.\n";
  }

  private <T> void list(String heading, int budget, List<T> items, Function<T, String> entry) {
    if (items.isEmpty()) {
      return;
    }
    page.append("### " + heading + "\n\n");
    int end = page.length() + budget;
    for (int i = 0; i < items.size(); i++) {
      String next = entry.apply(items.get(i));
      if (page.length() + next.length() > end) {
        page.append("- and " + (items.size() - i) + " more in `report.html`\n");
        break;
      }
      page.append(next);
    }
    page.append("\n");
  }

  private String inFull(Group group) {
    var entry = new StringBuilder(title(group, group.unexpected()));
    entry.append(": " + text(group.statement()) + "\n");
    TestResult test = group.example();
    List<Violation> violations = group.violations();
    if (!violations.isEmpty()) {
      entry.append("  - Expected: " + text(violations.getFirst().expected()) + "\n");
    }
    String seen = violations.isEmpty() ? test.message() : violations.getFirst().seen();
    entry.append("  - Seen: " + text(seen) + "\n");
    return entry + "  - " + code(failures.rerun(test).orElse(test.id())) + "\n";
  }

  private String inBrief(Group group) {
    return title(group, group.tests().size())
        + failures.excuse(group.example()).map(excuse -> ", " + text(excuse)).orElse("")
        + "\n";
  }

  private static String title(Group group, int tests) {
    RuleResult rule = group.rule();
    return "- %s (%s%s)"
        .formatted(
            code(group.title()),
            rule == null ? "" : Markdown.source(rule) + ", ",
            Text.count(tests, "test"));
  }

  private static List<List<GateResult.Item>> bySweep(List<GateResult.Item> items) {
    return List.copyOf(
        items.stream()
            .collect(groupingBy(item -> Failures.sweep(item.test()), LinkedHashMap::new, toList()))
            .values());
  }

  private static String entries(List<GateResult.Item> sweep) {
    String more = sweep.size() == 1 ? "" : " and " + (sweep.size() - 1) + " more of its sweep";
    return "- " + code(sweep.getFirst().test()) + more + "\n";
  }

  private static String text(String text) {
    return Markdown.text(Text.shortened(text, TEXT_LIMIT));
  }

  private static String code(String text) {
    return Markdown.code(Text.shortened(text, 2 * TEXT_LIMIT));
  }
}
