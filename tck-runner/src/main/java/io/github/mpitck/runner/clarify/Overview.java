package io.github.mpitck.runner.clarify;

import static java.util.stream.Collectors.joining;

import io.github.mpitck.harness.catalogue.Question;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.runner.report.Conclusion;
import io.github.mpitck.runner.report.Markdown;
import java.util.List;
import java.util.function.Function;

/** The page that lists the drafts, and what the runs show beyond the questions. */
public record Overview(List<Question> questions, Survey survey) {
  /** The name of its file. */
  public static final String FILE_NAME = "index.md";

  @Override
  public String toString() {
    return "# Clarifications\n\n"
        + runs()
        + "\n## Drafts\n\n"
        + drafts()
        + "\n## Where the libraries differ\n\n"
        + "The text permits or leaves open each of these, so a portable program relies on none.\n"
        + entries(survey.differences(), rule -> rule.level().toString())
        + "\n## What nearly all of them break\n\n"
        + "Here the text may be what is wrong. Libraries that share code also share faults.\n"
        + entries(survey.widelyBroken(), rule -> "broken by " + survey.shareOfBreakers(rule.id()));
  }

  private String runs() {
    var table = new StringBuilder(Markdown.header("lll", "Library", "Judged by MPI", "Run"));
    for (Library library : survey.libraries()) {
      var conclusion = new Conclusion(library.results());
      List<String> scope = library.results().scope();
      table.append(
          Markdown.row(
              library.title(),
              Markdown.text(conclusion.standard()),
              Markdown.text(
                  (scope.isEmpty() ? "The whole suite. " : "A selection of the tests. ")
                      + conclusion.incomplete().orElse(""))));
    }
    return table.toString();
  }

  private String drafts() {
    var table = new StringBuilder(Markdown.header("lll", "Question", "The text", "The libraries"));
    for (Question question : questions) {
      table.append(
          Markdown.row(
              link(question, question.title()),
              question.isSettled() ? "answers it" : "leaves it open",
              agreement(question)));
    }
    return table.toString();
  }

  private String agreement(Question question) {
    if (question.rules().stream().anyMatch(rule -> !survey.dividingTests(rule).isEmpty())) {
      return "differ";
    }
    long seen =
        survey.libraries().stream()
            .filter(library -> question.rules().stream().anyMatch(r -> library.on(r).isKnown()))
            .count();
    return seen == 0 ? "were not observed" : seen == 1 ? "one was observed" : "agree";
  }

  private String entries(List<RuleResult> rules, Function<RuleResult, String> note) {
    if (rules.isEmpty()) {
      return "\nThese runs show none.\n";
    }
    return rules.stream()
        .map(
            rule ->
                "\n### %s\n\nSection %s, %s. %s%s\n\n%s"
                    .formatted(
                        Markdown.code(rule.id()),
                        Markdown.section(rule.section()),
                        note.apply(rule),
                        Markdown.text(rule.statement()),
                        draftOf(rule),
                        survey.table(rule.id())))
        .collect(joining());
  }

  private String draftOf(RuleResult rule) {
    return questions.stream()
        .filter(question -> question.rules().contains(rule.id()))
        .findFirst()
        .map(question -> " See " + link(question, "the draft") + ".")
        .orElse("");
  }

  private static String link(Question question, String text) {
    return "[" + Markdown.text(text) + "](" + Draft.fileName(question) + ")";
  }
}
