package io.github.mpitck.runner;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.github.mpitck.harness.catalogue.Rule;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.inventory.InventoryTests;
import io.github.mpitck.harness.plan.TestPlan;
import io.github.mpitck.runner.report.Table;
import java.io.PrintWriter;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code mpi-tck list}. */
@Command(
    name = "list",
    description = "Lists the rules, or the tests, without running anything.",
    footerHeading = Main.EXAMPLES,
    footer = {
      "  mpi-tck list --only cancel",
      "  mpi-tck list --tests --only 'matching/blocking-*'"
    })
final class ListCommand implements Runnable {
  @Spec private CommandSpec spec;
  @Mixin private SuiteOption own = new SuiteOption();
  @Mixin private SelectionOption selection = new SelectionOption();

  @Option(names = "--tests", description = "List test ids, one a line, instead of rules.")
  private boolean listTests;

  @Override
  public void run() {
    Suite suite = own.load().suite();
    TestPlan plan = selection.plan(suite, true, false);
    PrintWriter out = spec.commandLine().getOut();
    if (listTests) {
      out.println(String.join(System.lineSeparator(), plan.ids()));
      return;
    }
    Map<String, Long> testsByRule =
        Stream.concat(
                plan.tests().stream().flatMap(test -> test.sweep().rules().stream()),
                plan.procedures().stream().flatMap(_ -> InventoryTests.RULES.stream()))
            .collect(groupingBy(id -> id, counting()));
    var table = new Table("llrrl", "rule", "level", "section", "tests", "statement");
    for (Rule rule :
        (plan.procedures().isEmpty()
                ? suite.catalogue()
                : InventoryTests.addRules(suite.catalogue()))
            .rules()) {
      if (selection.selectors().isEmpty() || testsByRule.containsKey(rule.id())) {
        table.add(
            rule.id(),
            rule.level(),
            rule.section(),
            testsByRule.getOrDefault(rule.id(), 0L),
            rule.statement());
      }
    }
    out.println(table);
  }
}
