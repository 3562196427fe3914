package io.github.mpitck.runner.report.compare;

import static java.util.stream.Collectors.joining;

import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.runner.report.Markdown;
import io.github.mpitck.runner.report.compare.Row.Cell;
import java.util.List;
import java.util.stream.Stream;

/** The matrix in Markdown. */
public final class MatrixMarkdown {
  private MatrixMarkdown() {}

  /** The page. */
  public static String of(Matrix matrix) {
    var page = new StringBuilder("# " + Markdown.text(matrix.title()) + "\n\n");
    page.append(matrix.upshot() + " Made by `mpi-tck compare`.\n\n");
    page.append(Markdown.header("lllrrrrrl", Matrix.RUN_HEADINGS.toArray()));
    matrix
        .runLines()
        .forEach(line -> page.append(Markdown.row(line.stream().map(Markdown::text).toArray())));
    page.append("\n" + Matrix.LEGEND + "\n");
    List<String> labels = matrix.labels().stream().map(Markdown::text).toList();
    matrix.topics.forEach(
        (topic, rows) -> {
          page.append("\n## %s (%d)\n\n".formatted(topic.heading, rows.size()));
          boolean alike = topic == Topic.SAME;
          List<String> columns = alike ? List.of("all runs") : labels;
          page.append(
              Markdown.header(
                  "ll" + "c".repeat(columns.size()),
                  Stream.concat(Stream.of("rule", "section"), columns.stream()).toArray()));
          rows.forEach(row -> page.append(row(row, columns.size())));
        });
    return page.toString();
  }

  private static String row(Row row, int columns) {
    String name =
        Markdown.code(row.id())
            + row.key().stream().map(choice -> "<br>" + Markdown.text(choice)).collect(joining());
    RuleResult rule = row.rule();
    String source = rule == null ? "outside any check" : Markdown.source(rule);
    return Markdown.row(
        Stream.concat(
                Stream.of(name, source),
                row.cells().stream().limit(columns).map(MatrixMarkdown::cell))
            .toArray());
  }

  private static String cell(Cell cell) {
    return cell.verdict().isAdverse() ? "**" + cell + "**" : cell.toString();
  }
}
