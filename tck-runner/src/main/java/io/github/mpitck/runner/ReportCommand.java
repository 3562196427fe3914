package io.github.mpitck.runner;

import io.github.mpitck.harness.results.ResultsFile;
import io.github.mpitck.runner.report.Conclusion;
import io.github.mpitck.runner.report.Run;
import io.github.mpitck.runner.report.Text;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "report",
    description = "Makes report.html, junit.xml and summary.md again from a run's results.json.",
    footerHeading = Main.EXAMPLES,
    footer = {
      "  mpi-tck report shard-1 shard-2 --out merged",
      "",
      "Exit status: 0 the reports were written, whatever they say; 2 bad command line",
      "or input file; 3 a shard is missing, which the reports then say."
    })
final class ReportCommand implements Callable<Integer> {
  private static final String FOR_SHARDS = "mpi-tck-report";

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "DIR",
      arity = "1..*",
      description = "The directory of a run, or those of all its shards.")
  private List<Path> paths;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where they go. Default: the run's directory; for shards, " + FOR_SHARDS + ".")
  private @Nullable Path out;

  @Override
  public Integer call() throws IOException {
    Run run = Runs.readOne(paths);
    Path directory = out != null ? out : byDefault(run);
    OutDirectory.prepare(directory);
    if (run.shards() > 1) {
      Path merged = directory.resolve(ResultsFile.NAME);
      for (Path file : run.files()) {
        if (Files.exists(merged) && Files.isSameFile(merged, file)) {
          throw new BadInputException(
              "--out " + directory + ": it holds a shard, which the whole run would replace");
        }
      }
      ResultsFile.write(run.results(), directory);
    }
    Path page = ReportFiles.write(run.results(), directory);
    PrintWriter terminal = spec.commandLine().getOut();
    terminal.println(Text.printable(Text.wrap("", new Conclusion(run.results()).toString())));
    terminal.println("Report: " + page);
    return run.files().size() < run.shards() ? ExitStatus.COULD_NOT_RUN : ExitStatus.OK;
  }

  private static Path byDefault(Run run) {
    return run.shards() > 1
        ? Path.of(FOR_SHARDS)
        : Objects.requireNonNullElse(run.files().getFirst().getParent(), Path.of("."));
  }
}
