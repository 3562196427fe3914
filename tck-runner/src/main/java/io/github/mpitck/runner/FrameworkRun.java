package io.github.mpitck.runner;

import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.run.TestExecutor;
import io.github.mpitck.runner.report.Text;
import io.github.mpitck.runner.report.ci.CiView;
import io.github.mpitck.runner.report.ci.CiView.Mark;
import io.github.mpitck.spi.AdapterException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** A run as a test framework needs it: first the ids of its tests, then the results of some. */
public final class FrameworkRun {
  /** The only test of a run that cannot be prepared. Frameworks lose what discovery throws. */
  private static final String CONFIGURATION = "configuration";

  /**
   * How one test went.
   *
   * @param text why it is red or skipped
   */
  public record Finding(Mark mark, String text) {
    /** What a framework shows of a red one. The kit's own stack would say nothing. */
    public AssertionError asError() {
      var error = new AssertionError(text);
      error.setStackTrace(new StackTraceElement[0]);
      return error;
    }
  }

  /**
   * How the tests went.
   *
   * @param trouble what fails the run outside them, such as a crash in {@code MPI_Finalize}
   */
  public record Findings(Map<String, Finding> byId, Optional<Finding> trouble) {
    /** That of a test. */
    public Finding of(String id) {
      return byId.getOrDefault(id, new Finding(Mark.SKIPPED, "the run did not start"));
    }
  }

  private @Nullable PreparedRun run;
  private String problem = "";

  /**
   * Finds the implementation and the tests, exactly as the command line does.
   *
   * @param owner the user's class, after which the directory of results is named by default
   */
  public FrameworkRun(Class<?> owner, Callable<Tck> configuration) {
    var command = new RunCommand(defaultOut(owner));
    try {
      Main.configured(new CommandLine(command))
          // A system property may override what the class says.
          .setOverwrittenOptionsAllowed(true)
          .parseArgs(configuration.call().arguments().toArray(String[]::new));
      run = command.prepare().withoutRerunCommand();
    } catch (ParameterException | BadInputException e) {
      problem = String.valueOf(e.getMessage());
    } catch (Exception e) {
      problem = e.toString();
    }
  }

  /** The ids of the tests, in order. */
  public List<String> testIds() {
    return run == null ? List.of(CONFIGURATION) : run.plan().ids();
  }

  /**
   * Runs some of the tests together, since they share jobs, and a later one can clear an earlier
   * one of blame. It writes the reports, and prints what the command line would.
   */
  public Findings execute(Set<String> ids) {
    if (run == null) {
      return new Findings(
          Map.of(CONFIGURATION, new Finding(Mark.ERROR, problem)), Optional.empty());
    }
    try {
      var terminal = new PrintWriter(System.out, true, System.out.charset());
      return findings(new CiView(run.execute(run.plan().narrowedTo(ids), terminal, false)), ids);
    } catch (AdapterException | IOException e) {
      return couldNotRun(String.valueOf(e.getMessage()));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return couldNotRun(TestExecutor.INTERRUPTED);
    }
  }

  private static Findings findings(CiView view, Set<String> ids) {
    var byId = new HashMap<String, Finding>();
    var trouble = new ArrayList<String>();
    for (TestResult test : view.tests()) {
      Mark mark = view.mark(test);
      String text = Text.printable(mark.isRed() ? view.details(test) : view.message(test));
      if (ids.contains(test.id())) {
        byId.put(
            test.id(),
            new Finding(
                mark, mark.isRed() ? text + "\nrerun:    -Dmpitck.only=" + test.id() : text));
      } else if (mark.isRed()) {
        trouble.add(test.id() + ": " + text);
      }
    }
    return new Findings(
        byId,
        trouble.isEmpty()
            ? Optional.empty()
            : Optional.of(new Finding(Mark.ERROR, String.join("\n", trouble))));
  }

  private static Findings couldNotRun(String why) {
    return new Findings(Map.of(), Optional.of(new Finding(Mark.ERROR, why)));
  }

  private static Path defaultOut(Class<?> owner) {
    Path build =
        Stream.of("target", "build")
            .map(Path::of)
            .filter(Files::isDirectory)
            .findFirst()
            .orElse(Path.of(""));
    return build.resolve(RunCommand.DEFAULT_OUT).resolve(owner.getName());
  }
}
