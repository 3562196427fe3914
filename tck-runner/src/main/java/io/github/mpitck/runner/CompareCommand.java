package io.github.mpitck.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.mpitck.harness.results.AtomicFile;
import io.github.mpitck.runner.report.compare.Matrix;
import io.github.mpitck.runner.report.compare.MatrixMarkdown;
import io.github.mpitck.runner.report.compare.MatrixPage;
import io.github.mpitck.runner.report.compare.MatrixText;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "compare",
    description = {
      "Sets rules against runs as a matrix, differences first.",
      "Two runs of one library, the older first, read as regressions and fixes."
    },
    footerHeading = Main.EXAMPLES,
    footer = {"  mpi-tck compare results/mpich results/openmpi"})
final class CompareCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    MARKDOWN,
    HTML
  }

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "DIR",
      arity = "1..*",
      description = "The directories of runs. The shards of a run make one column.")
  private List<Path> paths;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "What to print: text (default), markdown or html.")
  private Format format = Format.TEXT;

  @Option(names = "--all", description = "In text, also list the rules on which the runs agree.")
  private boolean all;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Also write matrix.html and matrix.md there.")
  private @Nullable Path out;

  @Override
  public Integer call() throws IOException {
    var matrix = new Matrix(Runs.read(paths));
    if (out != null) {
      OutDirectory.prepare(out);
      AtomicFile.write(out.resolve("matrix.html"), MatrixPage.of(matrix).getBytes(UTF_8));
      AtomicFile.write(out.resolve("matrix.md"), MatrixMarkdown.of(matrix).getBytes(UTF_8));
    }
    PrintWriter terminal = spec.commandLine().getOut();
    terminal.print(
        switch (format) {
          case TEXT -> MatrixText.of(matrix, all);
          case MARKDOWN -> MatrixMarkdown.of(matrix);
          case HTML -> MatrixPage.of(matrix);
        });
    terminal.flush();
    return ExitStatus.OK;
  }
}
