package io.github.mpitck.runner;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.reproduce.Accusation;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.runner.report.Run;
import io.github.mpitck.runner.report.Text;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code mpi-tck reproduce}. */
@Command(
    name = "reproduce",
    description = "Prints a C program that shows what a test found.",
    footerHeading = Main.EXAMPLES,
    footer = {"  mpi-tck reproduce mpi-tck-results cancel.send-wait-returns > bug.c"})
final class ReproduceCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private SuiteOption own = new SuiteOption();

  @Parameters(index = "0", paramLabel = "DIR", description = "What 'run --out' wrote.")
  private Path directory;

  @Parameters(
      index = "1",
      paramLabel = "TEST",
      description = "A test of that run. A rule or a glob stands for its first test that failed.")
  private String selector;

  @Override
  public Integer call() throws InterruptedException {
    Run run = Runs.readOne(List.of(directory));
    SuiteOption.Loaded tests = own.load();
    Suite suite = tests.suite();
    Map<String, TestCase> selected = select(suite);
    TestResult result =
        run.results().tests().stream()
            .filter(test -> selected.containsKey(test.id()))
            .min(Comparator.comparingInt(this::remoteness))
            .orElseThrow(() -> new BadInputException(directory + " has no result for " + selector));
    try (var _ = tests.enter()) {
      String program =
          Reproducers.onTheReference()
              .program(
                  suite,
                  Objects.requireNonNull(selected.get(result.id())),
                  run.results().seed(),
                  Accusation.of(run.library(), result)
                      .claiming(MpiVersion.parse(run.results().implementation().mpiVersion())));
      spec.commandLine().getOut().append(program).flush();
      return 0;
    } catch (NoProgramException e) {
      String reason =
          "mpi-tck: there is no program for " + result.id() + ", because " + e.getMessage();
      spec.commandLine().getErr().println(Text.printable(reason));
      return ExitStatus.COULD_NOT_RUN;
    }
  }

  private Map<String, TestCase> select(Suite suite) {
    try {
      return suite.select(List.of(selector)).stream()
          .collect(Collectors.toMap(TestCase::id, test -> test));
    } catch (IllegalArgumentException e) {
      throw new BadInputException(String.valueOf(e.getMessage()));
    }
  }

  private int remoteness(TestResult test) {
    if (test.violatedRules().stream().anyMatch(selector.strip()::equalsIgnoreCase)) {
      return 0;
    }
    return test.outcome().isFailure() ? 1 : 2;
  }
}
