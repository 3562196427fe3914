package io.github.mpitck.runner;

import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.runner.report.coverage.Coverage;
import io.github.mpitck.runner.report.coverage.CoveragePage;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "coverage",
    description = "Prints which sections of the standard the kit covers, in Markdown.",
    footerHeading = Main.EXAMPLES,
    footer = {"  mpi-tck coverage > coverage.md"})
final class CoverageCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Override
  public void run() {
    PrintWriter out = spec.commandLine().getOut();
    out.print(CoveragePage.of(Coverage.of(Catalogue.standard())));
    out.flush();
  }
}
