package io.github.mpitck.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.mpitck.conformance.ConformanceSuite;
import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.catalogue.Question;
import io.github.mpitck.harness.catalogue.Questions;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.results.AtomicFile;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.runner.clarify.Draft;
import io.github.mpitck.runner.clarify.Overview;
import io.github.mpitck.runner.clarify.Programs;
import io.github.mpitck.runner.clarify.Survey;
import io.github.mpitck.runner.report.Text;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code mpi-tck clarify}. */
@Command(
    name = "clarify",
    description = {
      "Drafts an issue for the MPI Forum on each question about the standard.",
      "Also lists where the libraries differ, and what nearly all of them break."
    },
    footerHeading = Main.EXAMPLES,
    footer = {"  mpi-tck clarify results/mpich results/openmpi --out drafts"})
final class ClarifyCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "DIR", arity = "1..*", description = "The directories of runs.")
  private List<Path> paths;

  @Option(
      names = "--only",
      paramLabel = "QUESTIONS",
      split = ",",
      description = "Draft only these questions, or those that have these rules.")
  private List<String> only = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the drafts go, replacing older ones. Default: ${DEFAULT-VALUE}.")
  private Path out = Path.of("mpi-tck-clarifications");

  @Override
  public Integer call() throws IOException, InterruptedException {
    Suite suite = ConformanceSuite.load();
    Catalogue catalogue = suite.catalogue();
    List<Question> questions = chosen(Questions.of(catalogue));
    var survey = new Survey(Runs.read(paths));
    OutDirectory.prepare(out);
    var programs = new Programs(suite, Reproducers.onTheReference());
    PrintWriter terminal = spec.commandLine().getOut();
    for (Question question : questions) {
      write(Draft.fileName(question), new Draft(question, catalogue, survey, programs).markdown());
    }
    write(Overview.FILE_NAME, new Overview(questions, survey).toString());
    list(
        terminal, "The libraries differ on", survey.differences(), rule -> rule.level().toString());
    list(
        terminal,
        "Nearly all of them break",
        survey.widelyBroken(),
        rule -> survey.shareOfBreakers(rule.id()));
    terminal.println(
        Text.count(questions.size(), "draft") + ", listed in " + out.resolve(Overview.FILE_NAME));
    return ExitStatus.OK;
  }

  private List<Question> chosen(List<Question> all) {
    List<String> wanted = only.stream().map(id -> id.strip().toLowerCase(Locale.ROOT)).toList();
    for (String id : wanted) {
      if (all.stream().noneMatch(question -> isNamed(question, id))) {
        throw new BadInputException(
            "--only: '%s' names no question. They are: %s"
                .formatted(id, all.stream().map(Question::id).collect(joining(", "))));
      }
    }
    return all.stream()
        .filter(q -> wanted.isEmpty() || wanted.stream().anyMatch(id -> isNamed(q, id)))
        .toList();
  }

  private static boolean isNamed(Question question, String id) {
    return question.id().equals(id) || question.rules().contains(id);
  }

  private void write(String name, String markdown) throws IOException {
    AtomicFile.write(out.resolve(name), markdown.getBytes(UTF_8));
  }

  private static void list(
      PrintWriter terminal,
      String lead,
      List<RuleResult> rules,
      Function<RuleResult, String> note) {
    terminal.println(
        lead + (rules.isEmpty() ? " no rule." : " " + Text.count(rules.size(), "rule") + ":"));
    rules.forEach(
        rule -> terminal.println("  " + Text.oneLine(rule.id()) + " (" + note.apply(rule) + ")"));
    terminal.println();
  }
}
