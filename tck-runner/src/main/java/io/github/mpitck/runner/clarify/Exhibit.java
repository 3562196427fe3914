package io.github.mpitck.runner.clarify;

import io.github.mpitck.harness.catalogue.Question;
import io.github.mpitck.harness.catalogue.Questions;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.runner.report.Markdown;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The program of a draft: that of a test which divides the libraries, if there is such a test. */
record Exhibit(Question question, Survey survey, Programs programs) {
  /** Each try runs a test. */
  private static final int MAX_TRIES = 4;

  /** A GitHub issue holds 65,536 characters, and the rest of the draft needs some. */
  private static final int MAX_LENGTH = 30_000;

  private record Candidate(String rule, String test, Library library) {}

  String markdown() throws InterruptedException {
    Optional<String> own = Questions.program(question);
    if (own.isPresent()) {
      return Markdown.block("c", own.get()) + "\n";
    }
    List<Candidate> candidates = candidates();
    if (candidates.isEmpty()) {
      return "These runs have no result that a program could show.\n\n";
    }
    var reasons = new ArrayList<String>();
    for (Candidate candidate : candidates) {
      Library library = candidate.library();
      try {
        String source =
            programs.of(library.results(), library.on(candidate.rule()).result(candidate.test()));
        if (source.length() <= MAX_LENGTH) {
          return "This is the test %s.\n\n%s\n<details><summary>C source</summary>\n\n%s\n</details>\n\n"
              .formatted(
                  Markdown.code(candidate.test()),
                  survey.table(candidate.rule(), candidate.test()),
                  Markdown.block("c", source));
        }
        reasons.add("it would be too long for an issue");
      } catch (NoProgramException e) {
        reasons.add(String.valueOf(e.getMessage()));
      }
    }
    return "There is no C program, because %s. The kit's own test is run by %s.\n\n"
        .formatted(
            Markdown.text(reasons.getFirst()),
            Markdown.code("mpi-tck run --only " + candidates.getFirst().test()));
  }

  /** For each rule, the first tests of different sweeps, since a sweep tends to fail as one. */
  private List<Candidate> candidates() {
    var sweeps = new HashSet<String>();
    return question.rules().stream()
        .flatMap(this::candidates)
        .filter(candidate -> sweeps.add(candidate.test().replaceFirst("/[^/]*=.*", "")))
        .limit(MAX_TRIES)
        .toList();
  }

  private Stream<Candidate> candidates(String rule) {
    var dividing = new HashSet<>(survey.dividingTests(rule));
    return survey.libraries().stream()
        .flatMap(
            library ->
                library.on(rule).byTest().keySet().stream()
                    .map(test -> new Candidate(rule, test, library)))
        .sorted(
            Comparator.comparing((Candidate c) -> !dividing.contains(c.test()))
                .thenComparing(c -> !c.library().on(rule).isViolatedIn(c.test())));
  }
}
