package io.github.mpitck.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.mpitck.harness.results.AtomicFile;
import io.github.mpitck.harness.results.ResultsFile;
import io.github.mpitck.runner.report.FindingsPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes the project's page of findings. It is the last step of {@code findings/regenerate}. */
@Command(name = "findings", hidden = true)
final class FindingsCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(index = "0")
  private Path page;

  @Parameters(index = "1..*", arity = "1..*")
  private List<Path> directories;

  @Override
  public Integer call() throws IOException {
    var libraries = new ArrayList<FindingsPage.Library>();
    for (Path directory : directories) {
      Path confirmations = directory.resolve("confirmations.tsv");
      if (!Files.exists(confirmations)) {
        throw new BadInputException(directory + " has no results yet: run that library too");
      }
      List<String> failing =
          Files.readAllLines(confirmations).stream()
              .filter(line -> line.endsWith("\tfails"))
              .map(line -> line.substring(0, line.indexOf('\t')))
              .toList();
      libraries.add(
          new FindingsPage.Library(
              String.valueOf(directory.getFileName()), ResultsFile.read(directory), failing));
    }
    AtomicFile.write(page, new FindingsPage(libraries).toString().getBytes(UTF_8));
    List<String> unconfirmed =
        libraries.stream().flatMap(library -> library.unconfirmed().stream()).toList();
    unconfirmed.forEach(
        finding -> spec.commandLine().getErr().println("not confirmed in C: " + finding));
    return unconfirmed.isEmpty() ? ExitStatus.OK : ExitStatus.FAILED;
  }
}
