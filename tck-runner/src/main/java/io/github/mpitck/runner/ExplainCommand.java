package io.github.mpitck.runner;

import static java.util.stream.Collectors.joining;

import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.catalogue.Question;
import io.github.mpitck.harness.catalogue.Questions;
import io.github.mpitck.harness.catalogue.Rule;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.inventory.CProcedure;
import io.github.mpitck.harness.inventory.InventoryTests;
import io.github.mpitck.runner.report.Table;
import io.github.mpitck.runner.report.Text;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code mpi-tck explain}. */
@Command(
    name = "explain",
    description = "Shows a rule, how it counts, and the tests that check it.",
    footerHeading = Main.EXAMPLES,
    footer = {"  mpi-tck explain cancel.send-goes-to-next-recv"})
final class ExplainCommand implements Runnable {
  private static final int SUGGESTIONS = 5;

  @Spec private CommandSpec spec;
  @Mixin private SuiteOption own = new SuiteOption();

  @Parameters(paramLabel = "RULE", description = "A rule id, as 'list' shows them.")
  private String id;

  @Override
  public void run() {
    Suite suite = own.load().suite();
    String wanted = id.strip().toLowerCase(Locale.ROOT);
    Rule rule =
        InventoryTests.addRules(suite.catalogue())
            .find(wanted)
            .orElseThrow(() -> unknown(suite, wanted));
    PrintWriter out = spec.commandLine().getOut();
    out.println(rule.id());
    out.println(Text.wrap("  ", rule.statement()));
    out.println();
    if (rule.level() == Level.EXTENSION) {
      out.println("Proposal:    " + rule.section());
    } else {
      out.println("Section:     MPI 5.0, " + rule.section());
      out.println("Holds in:    MPI " + rule.since() + " and later");
    }
    out.println(Text.wrap("Level:       ", rule.level() + ": " + meaning(rule)));
    if (rule.own()) {
      out.println(
          Text.wrap(
              "Own choice:  ",
              "the proposal is silent here, so this is the project's own choice and binds only the"
                  + " reference"));
    }
    if (!rule.deprecated().isEmpty()) {
      out.println("Deprecated:  since MPI " + rule.deprecated() + ", but still required");
    }
    if (!rule.question().isEmpty()) {
      out.println(Text.wrap("Question:    ", rule.question()));
    }
    for (Question question : Questions.of(suite.catalogue())) {
      if (question.rules().contains(rule.id())) {
        out.println("Draft:       clarify DIR... --only " + question.id());
      }
    }
    if (!rule.untestable().isEmpty()) {
      out.println(Text.wrap("Not tested:  ", rule.untestable()));
      return;
    }
    var table = new Table("lrl", "test", "cases", "source");
    if (InventoryTests.RULES.contains(rule.id())) {
      table.add(InventoryTests.SWEEP, CProcedure.all().size(), "procedures.yaml");
    }
    for (Sweep sweep : suite.sweeps()) {
      if (sweep.rules().contains(rule.id())) {
        table.add(sweep.id(), sweep.cases().size(), sweep.testClass().getSimpleName() + ".java");
      }
    }
    out.println();
    out.println(table);
  }

  private static String meaning(Rule rule) {
    return switch (rule.level()) {
      case MUST -> "the text requires it";
      case ALLOWED ->
          "the kit records the outcome, and fails any but: " + String.join(", ", rule.outcomes());
      case DISPUTED -> "the text is unclear, so the kit records the outcome and never fails it";
      case EXTENSION -> "not in the standard, so it never changes whether a library conforms";
    };
  }

  private static BadInputException unknown(Suite suite, String wanted) {
    List<String> words = List.of(wanted.split("[^a-z0-9]+"));
    ToLongFunction<String> shared =
        id -> words.stream().filter(word -> word.length() > 2 && id.contains(word)).count();
    String near =
        suite.catalogue().rules().stream()
            .map(Rule::id)
            .filter(id -> shared.applyAsLong(id) > 0)
            .sorted(Comparator.comparingLong(shared).reversed())
            .limit(SUGGESTIONS)
            .collect(joining(", "));
    return new BadInputException(
        "there is no rule '%s'. %s"
            .formatted(wanted, near.isEmpty() ? "'list' shows them all." : "Near it: " + near));
  }
}
