package io.github.mpitck.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.mpitck.conformance.litmus.Library;
import io.github.mpitck.conformance.litmus.run.Trials;
import io.github.mpitck.harness.run.Dialogue;
import io.github.mpitck.harness.test.NotApplicable;
import io.github.mpitck.model.litmus.program.LitmusException;
import io.github.mpitck.model.litmus.semantics.Answer;
import io.github.mpitck.model.litmus.semantics.Model;
import io.github.mpitck.model.litmus.semantics.TooManyStatesException;
import io.github.mpitck.model.litmus.syntax.Limits;
import io.github.mpitck.model.litmus.syntax.Parser;
import io.github.mpitck.runner.litmus.AnswerText;
import io.github.mpitck.runner.litmus.Census;
import io.github.mpitck.runner.report.Table;
import io.github.mpitck.spi.AdapterException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code mpi-tck litmus}. */
@Command(
    name = "litmus",
    description =
        "Finds every way in which the standard lets a small program end. With an implementation"
            + " named, it also runs the program there.",
    footerHeading = Main.EXAMPLES,
    footer = {
      "  mpi-tck litmus question.litmus",
      "  mpi-tck litmus cancel-then-receive --mpi /usr/bin/mpiexec.mpich",
      "",
      "Exit status: 0 every claim holds and every run ended as allowed; 1 not so;",
      "2 bad command line or file, or too many states; 3 could not run."
    })
final class LitmusCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "A litmus file, or the name of one that ships with the kit.")
  private @Nullable Path file;

  @Option(names = "--list", description = "List the files that ship with the kit.")
  private boolean list;

  @Option(names = "--steps", description = "Show the steps that lead to each outcome.")
  private boolean steps;

  @Option(
      names = "--all",
      description = "Show every outcome, and not only the first " + AnswerText.SHOWN + ".")
  private boolean all;

  @Option(
      names = "--max-states",
      paramLabel = "N",
      description = "Give up past so many states. Default: ${DEFAULT-VALUE}.")
  private int maxStates = Model.DEFAULT_STATE_LIMIT;

  @Option(
      names = "--runs",
      paramLabel = "N",
      description = "How often to run it on an implementation. Default: ${DEFAULT-VALUE}.")
  private int runs = 200;

  @Mixin private TrialOptions trial = new TrialOptions();

  @Override
  public Integer call() throws InterruptedException, IOException {
    PrintWriter out = spec.commandLine().getOut();
    if (list == (file != null)) {
      throw new BadInputException("give either a litmus file or --list");
    } else if (file == null) {
      var table = new Table("ll", "name", "question");
      Library.names()
          .forEach(
              name ->
                  table.add(
                      name, Library.text(name).lines().findFirst().orElseThrow().substring(2)));
      out.println(table);
      return ExitStatus.OK;
    } else if (runs < 1 || maxStates < 1) {
      throw new BadInputException("--runs and --max-states must be 1 or more");
    } else if (!runsIt() && spec.commandLine().getParseResult().hasMatchedOption("--runs")) {
      throw new BadInputException("--runs needs an implementation, such as --personality default");
    }
    try {
      return answer(file, out);
    } catch (LitmusException e) {
      throw new BadInputException(file + ":" + e.getMessage());
    } catch (TooManyStatesException e) {
      throw new BadInputException(
          file
              + ": "
              + e.getMessage()
              + ", so there is no answer. Shorten it, or raise --max-states.");
    } catch (OutOfMemoryError _) {
      throw new BadInputException(
          file + ": its states do not fit in memory, so there is no answer");
    }
  }

  private boolean runsIt() {
    return !trial.implementation.words().isEmpty();
  }

  private int answer(Path path, PrintWriter out) throws InterruptedException, IOException {
    boolean shipped = !Files.exists(path) && Library.names().contains(path.toString());
    Answer answer =
        Model.check(Parser.parse(shipped ? Library.text(path.toString()) : read(path)), maxStates);
    if (shipped) {
      out.println(answer.program().source());
    }
    var text = new AnswerText(answer, out, steps, all);
    if (!runsIt()) {
      return text.print() ? ExitStatus.OK : ExitStatus.FAILED;
    }
    var trials = new Trials(answer);
    try (var _ = new Interruption();
        Dialogue ranks = trial.connect(answer.program().size())) {
      boolean agrees = text.print();
      Census census = Census.take(answer, trials, ranks, runs, trial.seed);
      census.print(out);
      return agrees && census.isAllAllowed() ? ExitStatus.OK : ExitStatus.FAILED;
    } catch (NotApplicable lacking) {
      throw new AdapterException("the program cannot be run there: " + lacking.getMessage());
    }
  }

  private static String read(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
      if (bytes.length > Limits.FILE_BYTES) {
        throw new BadInputException(
            path + ": a litmus file may have at most " + (Limits.FILE_BYTES >> 10) + " KiB");
      }
      return new String(bytes, UTF_8);
    } catch (NoSuchFileException _) {
      throw new BadInputException(
          path + ": no such file; --list shows those that ship with the kit");
    } catch (AccessDeniedException _) {
      throw new BadInputException(path + ": permission denied");
    } catch (IOException e) {
      throw new BadInputException(path + ": " + e.getMessage());
    }
  }
}
