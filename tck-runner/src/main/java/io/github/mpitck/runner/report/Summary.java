package io.github.mpitck.runner.report;

import static java.util.stream.Collectors.groupingBy;

import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.inventory.InventoryTests;
import io.github.mpitck.harness.results.GateResult;
import io.github.mpitck.harness.results.Inventory;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.TestResult.RankTrace;
import io.github.mpitck.harness.results.TestResult.Violation;
import io.github.mpitck.harness.results.Verdict;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What the terminal shows after a run: a table by area, each violation, and the verdict. */
public final class Summary {
  private static final int CALLS_SHOWN = 6;
  private static final int OUTPUT_LINES_SHOWN = 6;
  private static final int UNATTRIBUTED_SHOWN = 10;

  private final PrintWriter out;
  private final Results results;
  private final Path directory;

  private final List<TestResult> adverse;

  /** What a gate knows gets one line, and is not shown in full. */
  private final Set<Known> known = new HashSet<>();

  private record Known(String test, List<String> rules) {}

  /** The summary of some results, which have been written to a directory. */
  public Summary(PrintWriter out, Results results, Path directory) {
    this.directory = directory;
    this.out = out;
    this.results = results;
    GateResult gate = results.gate();
    if (gate != null && !gate.updated()) {
      gate.known().forEach(item -> known.add(new Known(item.test(), item.rules())));
    }
    adverse = results.tests().stream().filter(test -> test.outcome().isAdverse()).toList();
  }

  /** Prints it. */
  public void print() {
    line("");
    line(areas().toString());
    rules(Verdict.VIOLATED).forEach(this::printViolation);
    printUnattributed();
    printUnlocks();
    results.jobFailures().forEach(failure -> line("\nFAILED at the end of a job: " + failure));
    if (results.inventory() != null) {
      printInventory(results.inventory());
    }
    if (results.gate() != null) {
      GateSummary.lines(results.gate()).forEach(this::line);
    }
    line("");
    line(Text.wrap("", new Conclusion(results).toString()));
  }

  private Table areas() {
    Outcome[] outcomes = Outcome.values();
    var headings = new ArrayList<>(List.of("area", "tests"));
    Arrays.stream(outcomes)
        .map(o -> o == Outcome.NOT_APPLICABLE ? "n/a" : o.toString())
        .forEach(headings::add);
    headings.add("rules violated");
    var table = new Table("l" + "r".repeat(headings.size() - 1), headings.toArray(String[]::new));
    results.tests().stream()
        .collect(groupingBy(TestResult::area, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (area, tests) -> {
              var row = new ArrayList<Object>(List.of(area, tests.size()));
              Arrays.stream(outcomes)
                  .forEach(
                      o -> row.add(tests.stream().filter(test -> test.outcome() == o).count()));
              row.add(
                  rules(Verdict.VIOLATED).stream()
                      .filter(rule -> rule.area().equals(area))
                      .count());
              table.add(row.toArray());
            });
    return table;
  }

  private void printViolation(RuleResult rule) {
    List<TestResult> tests =
        adverse.stream()
            .filter(test -> test.violatedRules().contains(rule.id()))
            .filter(test -> !known.contains(new Known(test.id(), List.of(rule.id()))))
            .toList();
    if (tests.isEmpty()) {
      return;
    }
    TestResult test = tests.getFirst();
    Violation violation =
        test.violations().stream()
            .filter(v -> v.rule().equals(rule.id()))
            .findFirst()
            .orElseThrow();
    String deprecated =
        rule.deprecated().isEmpty()
            ? ""
            : "; deprecated since " + rule.deprecated() + ", but still required";
    line(
        rule.level() == Level.EXTENSION
            ? "\nEXTENSION VIOLATED " + rule.id() + " (proposal " + rule.section() + ")"
            : "\nVIOLATED "
                + rule.id()
                + " (MPI 5.0, section "
                + rule.section()
                + deprecated
                + ")");
    line(Text.wrap("  rule:      ", rule.statement()));
    line(Text.wrap("  expected:  ", violation.expected()));
    line(Text.wrap("  seen:      ", violation.seen()));
    String where =
        violation.where().isEmpty()
            ? ""
            : ", rank " + violation.rank() + " at " + violation.where();
    line(
        "  found by:  "
            + tests.size()
            + (tests.size() == 1 ? " test" : " tests")
            + "; this one: "
            + test.outcome()
            + where);
    printEvidence(test);
  }

  /** Tests that went wrong where no rule was being checked, one for each distinct message. */
  private void printUnattributed() {
    Collection<List<TestResult>> groups =
        adverse.stream()
            .filter(
                test ->
                    test.violations().isEmpty() && !known.contains(new Known(test.id(), List.of())))
            .filter(test -> !Unlocks.explains(test))
            .collect(
                groupingBy(
                    test -> test.outcome() + test.message().replaceAll("\\(.*", ""),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values();
    groups.stream()
        .limit(UNATTRIBUTED_SHOWN)
        .forEach(
            tests -> {
              TestResult test = tests.getFirst();
              line(
                  "\n"
                      + test.outcome().name()
                      + " in "
                      + tests.size()
                      + (tests.size() == 1 ? " test" : " tests")
                      + ", outside any rule's check");
              line(Text.wrap("  seen:      ", test.message()));
              printEvidence(test);
            });
    if (groups.size() > UNATTRIBUTED_SHOWN) {
      line(
          "\n"
              + (groups.size() - UNATTRIBUTED_SHOWN)
              + " more kinds of failure are in the results.");
    }
  }

  private void printUnlocks() {
    List<Unlocks.Step> steps = Unlocks.of(results);
    if (!steps.isEmpty()) {
      long blocked = results.tests().stream().filter(Unlocks::explains).count();
      line("\nUNSUPPORTED in " + Text.count(blocked, "test") + ". " + Unlocks.HEADING + ":");
      steps.forEach(
          step ->
              line(
                  Text.wrap(
                      "  %+7d  ".formatted(step.tests()), String.join(", ", step.procedures()))));
    }
  }

  private void printInventory(Inventory inventory) {
    line(
        "\nInventory: %d of %s are exported."
            .formatted(
                inventory.required() - inventory.missing().size(),
                Text.count(inventory.required(), "required C procedure")));
    if (!inventory.missing().isEmpty()) {
      line(Text.wrap("  missing:   ", String.join(" ", inventory.missing())));
    }
    if (!inventory.missingTwins().isEmpty()) {
      line(Text.wrap("  no twin:   ", String.join(" ", inventory.missingTwins())));
    }
  }

  private void printEvidence(TestResult test) {
    if (test.evidence() != null) {
      for (RankTrace rank : test.evidence().ranks()) {
        var calls = new ArrayList<>(rank.calls());
        if (!rank.stuckIn().isEmpty()) {
          calls.add(rank.stuckIn() + " did not return");
        }
        block(
            "rank " + rank.rank() + ":",
            calls.subList(Math.max(0, calls.size() - CALLS_SHOWN), calls.size()));
        block("crash:", rank.crashLog().lines().limit(OUTPUT_LINES_SHOWN).toList());
      }
      if (test.evidence().ranks().stream().allMatch(rank -> rank.crashLog().isEmpty())) {
        block(
            "output:",
            test.evidence()
                .output()
                .lines()
                .filter(l -> l.matches(".*\\w.*"))
                .limit(OUTPUT_LINES_SHOWN)
                .toList());
      }
    }
    if (!results.rerun().isEmpty()) {
      line("  rerun:     " + results.rerun() + " --only " + Text.shellWord(test.id()));
    }
    if (test.outcome().isFailure() && !test.area().equals(InventoryTests.AREA)) {
      line(
          "  in C:      %s reproduce %s %s"
              .formatted(
                  Text.COMMAND, Text.shellWord(directory.toString()), Text.shellWord(test.id())));
    }
  }

  private void block(String label, List<String> lines) {
    for (int i = 0; i < lines.size(); i++) {
      line("  %-11s%s".formatted(i == 0 ? label : "", lines.get(i)));
    }
  }

  private List<RuleResult> rules(Verdict verdict) {
    return results.rules().stream().filter(rule -> rule.verdict() == verdict).toList();
  }

  private void line(String text) {
    out.println(Text.printable(text));
  }
}
