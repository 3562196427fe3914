package io.github.mpitck.runner.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.github.mpitck.harness.catalogue.Level;
import io.github.mpitck.harness.results.Implementation;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.results.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The violations of several libraries in Markdown, each with the C programs that confirm it. */
public final class FindingsPage {
  /**
   * One library's run.
   *
   * @param failingPrograms the programs that fail on it, each as its rule and perhaps "--" and more
   */
  public record Library(String label, Results results, List<String> failingPrograms) {
    List<RuleResult> violated() {
      return results.rules().stream().filter(rule -> rule.verdict() == Verdict.VIOLATED).toList();
    }

    List<String> confirming(RuleResult rule) {
      return failingPrograms.stream()
          .filter(name -> name.equals(rule.id() + ".c") || name.startsWith(rule.id() + "--"))
          .toList();
    }

    /** What the kit found that no C program bears out. */
    public List<String> unconfirmed() {
      return Stream.of(
              violated().stream().filter(rule -> confirming(rule).isEmpty()).map(RuleResult::id),
              results.tests().stream()
                  .filter(test -> test.outcome().isAdverse() && test.violations().isEmpty())
                  .filter(test -> !Unlocks.explains(test))
                  .map(TestResult::id),
              results.jobFailures().stream())
          .flatMap(findings -> findings)
          .map(finding -> label + ": " + finding)
          .toList();
    }

    String title() {
      Implementation library = results.implementation();
      return Markdown.text(library.name() + " " + library.version())
          + (label.endsWith("-abi") ? ", standard ABI" : "");
    }
  }

  private final List<Library> libraries;

  /** A page about these libraries, in this order. */
  public FindingsPage(List<Library> libraries) {
    this.libraries = libraries;
  }

  @Override
  public String toString() {
    var page =
        new StringBuilder(
            """
            # Findings

            What the kit finds in real libraries. `findings/regenerate` installs them, runs the whole suite on
            each over shared memory, runs the C or Java programs of every violated rule, and writes this page. A
            program is linked under a library only if it fails there too. Each library is judged by the version
            that it claims.

            | Library | Claims MPI | Tests run | Rules that hold | Violated |
            |---|---|--:|--:|--:|
            """);
    libraries.forEach(library -> page.append(overview(library)));
    libraries.forEach(library -> page.append(section(library)));
    return page.append(statements()).append(differences()).toString();
  }

  private static String overview(Library library) {
    Results results = library.results();
    return Markdown.row(
        library.title(),
        results.implementation().mpiVersion(),
        results.tests().stream().filter(test -> test.outcome().hasRun()).count(),
        results.rules().stream().filter(rule -> rule.verdict() == Verdict.HOLDS).count(),
        library.violated().size());
  }

  private static String section(Library library) {
    var text =
        new StringBuilder(heading(library.title(), "Rule", "Expected", "Seen", "Confirmed by"));
    for (RuleResult rule : library.violated()) {
      TestResult.Violation first =
          library.results().tests().stream()
              .flatMap(test -> test.violations().stream())
              .filter(v -> v.rule().equals(rule.id()))
              .findFirst()
              .orElseThrow();
      String programs =
          library.confirming(rule).stream().map(name -> link(rule, name)).collect(joining(", "));
      text.append(
          Markdown.row(
              Markdown.code(rule.id()),
              Markdown.text(first.expected()),
              Markdown.text(Text.steady(first.seen())),
              programs.isEmpty() ? "**not confirmed**" : programs));
    }
    return text.toString();
  }

  private String statements() {
    var text =
        new StringBuilder(
            heading("The rules that are broken", "Rule", "Section", "Libraries", "Statement"));
    for (RuleResult rule : libraries.getFirst().results().rules()) {
      long breakers =
          libraries.stream()
              .filter(library -> verdictOf(library, rule).verdict() == Verdict.VIOLATED)
              .count();
      if (breakers > 0) {
        text.append(
            Markdown.row(
                Markdown.code(rule.id()),
                rule.section(),
                breakers,
                Markdown.text(rule.statement())));
      }
    }
    return text.toString();
  }

  private String differences() {
    var text =
        new StringBuilder(
            heading("Where the text is unclear, and nobody is judged", "Rule", "Observed", "On"));
    for (RuleResult rule : libraries.getFirst().results().rules()) {
      if (rule.level() == Level.DISPUTED) {
        libraries.stream()
            .filter(library -> !verdictOf(library, rule).observed().isEmpty())
            .collect(
                groupingBy(
                    library -> Text.steady(String.join("; ", verdictOf(library, rule).observed())),
                    LinkedHashMap::new,
                    Collectors.mapping(Library::title, joining("; "))))
            .forEach(
                (observed, titles) ->
                    text.append(
                        Markdown.row(Markdown.code(rule.id()), Markdown.text(observed), titles)));
      }
    }
    return text.toString();
  }

  private static RuleResult verdictOf(Library library, RuleResult rule) {
    return library.results().rules().stream()
        .filter(own -> own.id().equals(rule.id()))
        .findFirst()
        .orElseThrow();
  }

  private static String link(RuleResult rule, String program) {
    if (program.endsWith(".java")) {
      return "[%1$s](../findings/mpj/%1$s)"
          .formatted(program.substring(rule.id().length() + "--".length()));
    }
    String variant = program.substring(rule.id().length(), program.length() - ".c".length());
    return "[%s](../findings/c/%s)"
        .formatted(variant.isEmpty() ? "program" : variant.substring(2), program);
  }

  private static String heading(String title, String... columns) {
    return "\n## "
        + title
        + "\n\n"
        + Markdown.header("l".repeat(columns.length), (Object[]) columns);
  }
}
