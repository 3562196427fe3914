package io.github.mpitck.runner.clarify;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.github.mpitck.harness.test.Measurement;
import io.github.mpitck.harness.test.Measurement.Figure;
import io.github.mpitck.runner.report.Markdown;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads from the times of equal layouts whether a commit optimizes anything. */
final class CommitCost {
  static final String RULE = "datatype.commit-evens-out-cost";

  /** Less than this, or than half the plainest's time, comes from caches as easily. */
  private static final long LEAST_NANOS = 5000;

  /** How the slowest declaration compares with the plainest. */
  private enum Gap {
    NONE,
    LOST_IN_NOISE,
    CLEAR;

    static Gap at(String step, Measurement measurement) {
      List<Figure> figures = figures(measurement, step);
      return figures.stream()
          .skip(1)
          .map(figure -> between(figures.getFirst(), figure))
          .max(Comparator.naturalOrder())
          .orElse(LOST_IN_NOISE);
    }

    private static Gap between(Figure plainest, Figure other) {
      long gap = other.nanos() - plainest.nanos();
      long noise = Math.max(other.noiseNanos(), plainest.noiseNanos());
      long slight = Math.max(LEAST_NANOS, plainest.nanos() / 2);
      if (gap > Math.max(slight, noise)) {
        return CLEAR;
      }
      return Math.max(gap, noise) <= slight ? NONE : LOST_IN_NOISE;
    }
  }

  private record Sample(Library library, String test, Measurement measurement) {}

  private final Survey survey;
  private final Map<String, List<Sample>> byTest;

  CommitCost(Survey survey) {
    this.survey = survey;
    var samples = new ArrayList<Sample>();
    for (Library library : survey.libraries()) {
      library
          .on(RULE)
          .measurements()
          .forEach((test, measurement) -> samples.add(new Sample(library, test, measurement)));
    }
    byTest = samples.stream().collect(groupingBy(Sample::test, LinkedHashMap::new, toList()));
  }

  boolean isEmpty() {
    return byTest.isEmpty();
  }

  /** What the times show, as a Markdown table. */
  String answer() {
    var table = new StringBuilder(Markdown.header("lll", "Case", "Library", "Finding"));
    byTest.forEach(
        (test, samples) ->
            samples.stream()
                .collect(groupingBy(s -> finding(s.measurement()), LinkedHashMap::new, toList()))
                .forEach(
                    (finding, alike) ->
                        table.append(
                            Markdown.row(
                                caseOf(test),
                                survey.names(alike.stream().map(Sample::library).toList()),
                                finding))));
    return table.toString();
  }

  /** The method and all the times, in Markdown. */
  String figures() {
    var text = new StringBuilder();
    byTest.values().stream()
        .flatMap(List::stream)
        .map(sample -> sample.measurement().method())
        .distinct()
        .forEach(method -> text.append(Markdown.text(method)).append("\n\n"));
    byTest.forEach(
        (test, samples) ->
            text.append(caseOf(test))
                .append(", in microseconds ± noise:\n\n")
                .append(table(samples))
                .append('\n'));
    return text.toString();
  }

  static String finding(Measurement measurement) {
    Gap commit = Gap.at("commit", measurement);
    Gap pack = Gap.at("pack", measurement);
    return switch (commit) {
          case CLEAR -> "The commit works through a long declaration";
          case NONE -> "The commit costs the same for every declaration";
          case LOST_IN_NOISE -> "The cost of the commit is lost in noise";
        }
        + switch (pack) {
          case NONE ->
              commit == Gap.NONE
                  ? ", and all pack alike: whatever evens them out happens elsewhere."
                  : ", and all then pack alike.";
          case CLEAR -> ", and some declarations still pack more slowly than the plainest.";
          case LOST_IN_NOISE -> ", and the times of packing are too noisy to compare.";
        };
  }

  private static String table(List<Sample> samples) {
    List<String> subjects = distinct(samples, Figure::subject);
    var table =
        new StringBuilder(
            Markdown.header(
                "ll" + "r".repeat(subjects.size()),
                Stream.concat(Stream.of("Library", "Step"), subjects.stream().map(Markdown::text))
                    .toArray()));
    for (Sample sample : samples) {
      for (String step : distinct(List.of(sample), Figure::step)) {
        List<Figure> figures = figures(sample.measurement(), step);
        table.append(
            Markdown.row(
                Stream.concat(
                        Stream.of(sample.library().title(), Markdown.text(step)),
                        subjects.stream().map(subject -> cell(figures, subject)))
                    .toArray()));
      }
    }
    return table.toString();
  }

  private static String cell(List<Figure> figures, String subject) {
    return figures.stream()
        .filter(figure -> figure.subject().equals(subject))
        .map(f -> String.format(Locale.ROOT, "%.1f ± %.1f", f.nanos() / 1e3, f.noiseNanos() / 1e3))
        .collect(joining(", "));
  }

  private static List<String> distinct(List<Sample> samples, Function<Figure, String> name) {
    return samples.stream()
        .flatMap(sample -> sample.measurement().figures().stream())
        .map(name)
        .distinct()
        .toList();
  }

  private static List<Figure> figures(Measurement measurement, String step) {
    return measurement.figures().stream().filter(figure -> figure.step().equals(step)).toList();
  }

  private static String caseOf(String test) {
    return Markdown.code(test.substring(test.lastIndexOf('/') + 1));
  }
}
