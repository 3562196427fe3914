package io.github.mpitck.runner.litmus;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.mpitck.conformance.datatype.TypeSpecimen;
import io.github.mpitck.conformance.fuzz.Finding;
import io.github.mpitck.conformance.fuzz.Specimen;
import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.catalogue.Rule;
import io.github.mpitck.harness.reproduce.Accusation;
import io.github.mpitck.harness.reproduce.Reproducer;
import io.github.mpitck.harness.reproduce.script.Subject;
import io.github.mpitck.harness.results.AtomicFile;
import io.github.mpitck.runner.report.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Saves what the fuzzer has found, with a C program for it, beside any earlier findings. */
public final class FindingFiles {
  private final Path directory;
  private final String stem;
  private final Reproducer reproducer;

  /** Chooses a name that no file in a directory has. */
  public FindingFiles(Path directory, long seed, Reproducer reproducer) {
    this.reproducer = reproducer;
    this.directory = directory;
    stem =
        Stream.iterate(1, number -> number + 1)
            .map(number -> "fuzz-" + seed + (number == 1 ? "" : "-" + number))
            .filter(name -> !Files.exists(directory.resolve(name + ".c")))
            .findFirst()
            .orElseThrow();
  }

  /** The litmus file or the type expression, under a comment that says what went wrong. */
  public String text(Finding finding) {
    String comment = Text.wrap("", why(finding)).replaceAll("(?m)^", "# ") + "\n";
    return switch (finding.specimen()) {
      case Specimen.OfProgram program -> comment + program.draft().text();
      case Specimen.OfType(var type) -> comment + type.tree() + "\n";
    };
  }

  private static String why(Finding finding) {
    return "Found by mpi-tck fuzz: "
        + Text.oneLine(finding.what())
        + (finding.isRepeatable() ? "" : ". It failed once, and not again in a fresh job.");
  }

  /** Writes both files, and gives their paths. */
  public List<Path> save(Finding finding) throws IOException, InterruptedException {
    String comment = Text.wrap("", why(finding));
    return switch (finding.specimen()) {
      case Specimen.OfProgram program ->
          List.of(
              write(".litmus", text(finding)),
              write(".c", ProgramInC.of(program.answer(), comment)));
      case Specimen.OfType(var type) ->
          List.of(write(".type", text(finding)), write(".c", typeInC(type, finding.what())));
    };
  }

  private String typeInC(TypeSpecimen type, String what) throws InterruptedException {
    Rule rule = Catalogue.standard().get(TypeSpecimen.RULE);
    return reproducer.program(
        Subject.of(stem, 1, List.of(rule), type::check),
        new Accusation("", Text.oneLine(what), List.of(), List.of()));
  }

  private Path write(String extension, String text) throws IOException {
    return AtomicFile.write(directory.resolve(stem + extension), text.getBytes(UTF_8));
  }
}
