package io.github.mpitck.runner.report.compare;

import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.Verdict;
import io.github.mpitck.runner.report.Conclusion;
import io.github.mpitck.runner.report.Run;
import io.github.mpitck.runner.report.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rules against runs, sorted into topics. */
public final class Matrix {
  static final String LEGEND =
      "The number after \"violated\" counts the tests that found it. A choice is what a library"
          + " did where the standard leaves that open. A rule is n/a if it needs a later version"
          + " of the standard or something optional.";

  static final List<String> RUN_HEADINGS =
      List.of(
          "run",
          "library",
          "MPI",
          "violated",
          "unsupported",
          "hold",
          "observed",
          "not tested",
          "scope");

  final List<Run> runs;
  final Map<Topic, List<Row>> topics = new EnumMap<>(Topic.class);
  private final List<Column> columns;

  /** The matrix of these runs, in this order. */
  public Matrix(List<Run> runs) {
    this.runs = runs;
    columns = runs.stream().map(run -> new Column(run.results())).toList();
    var rules = new LinkedHashMap<String, RuleResult>();
    runs.forEach(run -> run.results().rules().forEach(rule -> rules.put(rule.id(), rule)));
    rules.values().forEach(rule -> add(rule.id(), rule.area(), rule));
    var sweeps = new LinkedHashMap<String, String>();
    columns.forEach(column -> sweeps.putAll(column.troubledSweeps));
    sweeps.forEach((sweep, area) -> add(sweep, area, null));
  }

  private void add(String id, String area, @Nullable RuleResult rule) {
    List<String> choices =
        columns.stream().map(c -> c.choice(id)).filter(c -> !c.isEmpty()).distinct().toList();
    var row =
        new Row(id, area, rule, columns.stream().map(c -> c.cell(id, choices)).toList(), choices);
    topics.computeIfAbsent(Topic.of(row, isBeforeAndAfter()), _ -> new ArrayList<>()).add(row);
  }

  private boolean isBeforeAndAfter() {
    return runs.size() == 2
        && runs.stream().map(run -> run.results().implementation().name()).distinct().count() == 1;
  }

  List<String> labels() {
    return runs.stream().map(Run::label).toList();
  }

  String title() {
    return isBeforeAndAfter()
        ? "From %s to %s: regressions and fixes"
            .formatted(runs.getFirst().label(), runs.getLast().label())
        : "Rules against libraries";
  }

  /** The result in a sentence. */
  String upshot() {
    if (isBeforeAndAfter()) {
      return "%s, %d fixed, %d still broken."
          .formatted(
              Text.count(size(Topic.REGRESSED), "regression"),
              size(Topic.FIXED),
              size(Topic.STILL_BROKEN) + size(Topic.PARTLY_FIXED));
    }
    return "In %s: %d broken by some, %d broken wherever tested, %d with different choices."
        .formatted(
            Text.count(runs.size(), "run"),
            size(Topic.VERDICTS_DIFFER),
            size(Topic.ALL_BROKEN),
            size(Topic.CHOICES_DIFFER));
  }

  private int size(Topic topic) {
    return topics.getOrDefault(topic, List.of()).size();
  }

  /** A line for each run under {@link #RUN_HEADINGS}. It counts the standard's rules alone. */
  List<List<String>> runLines() {
    return runs.stream().map(Matrix::line).toList();
  }

  private static List<String> line(Run run) {
    Results results = run.results();
    var conclusion = new Conclusion(results);
    var line = new ArrayList<>(List.of(run.label(), run.library(), conclusion.standard()));
    Stream.<Predicate<Verdict>>of(
            Verdict.VIOLATED::equals,
            Verdict.UNSUPPORTED::equals,
            Verdict.HOLDS::equals,
            Verdict.OBSERVED::equals,
            verdict -> !verdict.isTested())
        .map(kind -> results.standardRules().stream().map(RuleResult::verdict).filter(kind).count())
        .forEach(count -> line.add(count.toString()));
    line.add(
        (results.scope().isEmpty() ? "whole suite" : "only " + String.join(", ", results.scope()))
            + conclusion.incomplete().map(why -> ". " + why).orElse(""));
    return line;
  }
}
