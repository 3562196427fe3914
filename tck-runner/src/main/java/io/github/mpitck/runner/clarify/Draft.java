package io.github.mpitck.runner.clarify;

import static java.util.stream.Collectors.joining;

import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.catalogue.Question;
import io.github.mpitck.harness.catalogue.Reading;
import io.github.mpitck.harness.catalogue.Rule;
import io.github.mpitck.runner.report.Markdown;
import io.github.mpitck.runner.report.Text;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One question as an issue for the MPI Forum, under the headings of its template. */
public final class Draft {
  private final Question question;
  private final Catalogue catalogue;
  private final Survey survey;
  private final Programs programs;
  private final CommitCost cost;

  /** A draft from what the libraries of a survey did. */
  public Draft(Question question, Catalogue catalogue, Survey survey, Programs programs) {
    this.question = question;
    this.catalogue = catalogue;
    this.survey = survey;
    this.programs = programs;
    cost = new CommitCost(survey);
  }

  /** The name of the file for a question. */
  public static String fileName(Question question) {
    return question.id() + ".md";
  }

  /** The text of the issue. Making its program runs tests on the reference. */
  public String markdown() throws InterruptedException {
    return part("Problem", problem())
        + part("Proposal", proposal())
        + part("Changes to the Text", changes())
        + part("Impact on Implementations", implementations())
        + part("Impact on Users", paragraph(question.users()))
        + part("Impact on Maintainability and Expected Uptake", uptake())
        + part("References and Pull Requests", references()).stripTrailing()
        + "\n";
  }

  private String problem() throws InterruptedException {
    return "**"
        + Markdown.text(question.title())
        + "**\n\nSections of MPI 5.0: "
        + question.sections().stream().map(Markdown::section).collect(joining(", "))
        + ".\n\n"
        + paragraph(question.problem())
        + "## Readings\n\n"
        + eachReading(reading -> Markdown.text(reading.says()))
        + "## What libraries do\n\n"
        + paragraph(question.experiment())
        + "The libraries: "
        + survey.roll()
        + ".\n\n"
        + question.rules().stream().map(this::evidence).collect(joining())
        + "## The program that shows it\n\n"
        + new Exhibit(question, survey, programs).markdown();
  }

  private String evidence(String id) {
    Rule rule = catalogue.get(id);
    boolean timed = id.equals(CommitCost.RULE) && !cost.isEmpty();
    return "%s (%s): %s\n\n"
            .formatted(Markdown.code(id), rule.level(), Markdown.text(rule.statement()))
        + (timed ? cost.figures() : survey.table(id) + "\n");
  }

  private String proposal() {
    var text = new StringBuilder();
    text.append(
        question.answer().isEmpty()
            ? "The text gives no answer.\n\n"
            : "**The answer of the text.** " + paragraph(question.answer()));
    if (question.rules().contains(CommitCost.RULE) && !cost.isEmpty()) {
      text.append("**The answer by measurement.**\n\n").append(cost.answer());
      text.append('\n');
    }
    if (!question.isSettled()) {
      return text + "We ask the Forum to choose one of the readings, and to state it.\n\n";
    }
    Reading standing =
        question.readings().stream().filter(r -> r.change().isEmpty()).findFirst().orElseThrow();
    List<Library> departing = Fit.DEPARTS.among(survey, standing);
    int number = question.readings().indexOf(standing) + 1;
    return text
        + (departing.isEmpty()
            ? "That is reading %d, and no library was seen to depart from it. Nothing needs deciding.\n\n"
                .formatted(number)
            : "That is reading %d, but these depart from it: %s. We ask the Forum to confirm it or to change the text.\n\n"
                .formatted(number, survey.names(departing)));
  }

  private String changes() {
    return "By reading:\n\n"
        + eachReading(
            reading -> reading.change().isEmpty() ? "None." : Markdown.text(reading.change()));
  }

  private String implementations() {
    var table =
        new StringBuilder(
            Markdown.header("rlll", "Reading", "Fits as it is", "Would have to change", "Unknown"));
    for (int i = 0; i < question.readings().size(); i++) {
      Reading reading = question.readings().get(i);
      table.append(
          Markdown.row(
              i + 1,
              survey.names(Fit.FITS.among(survey, reading)),
              survey.names(Fit.DEPARTS.among(survey, reading)),
              survey.names(Fit.UNKNOWN.among(survey, reading))));
    }
    return table + "\nThis goes by the experiment alone, as it was run.\n\n";
  }

  private String uptake() {
    return "By reading:\n\n" + eachReading(this::uptake);
  }

  private String uptake(Reading reading) {
    if (reading.rules().isEmpty()) {
      return reading.addition()
          ? "Every library would have new procedures to write and to maintain."
          : "It asks nothing new of libraries.";
    }
    int fitting = Fit.FITS.among(survey, reading).size();
    int known = fitting + Fit.DEPARTS.among(survey, reading).size();
    return (known == 0
            ? "These runs do not show who follows it."
            : "It is followed in %d of %s.".formatted(fitting, Text.count(known, "run")))
        + " Tests for it exist: "
        + Markdown.code("mpi-tck run --only " + String.join(",", new TreeSet<>(reading.rules())))
        + ".";
  }

  private String references() {
    return Stream.of(
            question.references().stream().map(address -> "<" + address + ">"),
            question.sections().stream().map(s -> "MPI 5.0, section " + Markdown.section(s)),
            Stream.of(
                "The observations are from mpi-tck, which is independent of the MPI Forum: "
                    + Markdown.code("mpi-tck run --only " + String.join(",", question.rules()))))
        .flatMap(items -> items)
        .map(item -> "- " + item + "\n")
        .collect(joining());
  }

  private String eachReading(Function<Reading, String> markdown) {
    List<Reading> readings = question.readings();
    return IntStream.range(0, readings.size())
        .mapToObj(i -> (i + 1) + ". " + markdown.apply(readings.get(i)) + "\n")
        .collect(joining("", "", "\n"));
  }

  private static String part(String heading, String body) {
    return "# " + heading + "\n\n" + body;
  }

  private static String paragraph(String text) {
    return text.isEmpty() ? "" : Markdown.text(text) + "\n\n";
  }
}
