package io.github.mpitck.runner.report.compare;

import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.runner.report.html.Html;
import io.github.mpitck.runner.report.html.Page;
import java.util.List;
import java.util.stream.Stream;

/** The matrix as a page with search. */
public final class MatrixPage {
  private MatrixPage() {}

  /** The page. */
  public static String of(Matrix matrix) {
    List<String> areas =
        matrix.topics.values().stream()
            .flatMap(List::stream)
            .map(Row::area)
            .distinct()
            .sorted()
            .toList();
    Html runs =
        Html.each(
            matrix.runLines(),
            line -> Html.of("<tr>{}</tr>", Html.each(line, cell -> Html.of("<td>{}</td>", cell))));
    return Page.of(
        matrix.title(),
        Html.of(
            """
            <header class="verdict"><p class="kit">mpi-tck comparison</p><h1>{}</h1><p>{}</p>{}
            <p><small>{}</small></p></header><main>{}{}</main>
            """,
            matrix.title(),
            matrix.upshot(),
            Page.table("runs", "The runs", Matrix.RUN_HEADINGS, runs),
            Matrix.LEGEND,
            Page.toolbar(areas, Html.NONE),
            Html.each(
                matrix.topics.entrySet(),
                topic -> topic(matrix, topic.getKey(), topic.getValue()))));
  }

  private static Html topic(Matrix matrix, Topic topic, List<Row> rows) {
    return Html.of(
        "<section class=\"list\"><div class=\"heading\"><h2>{}</h2></div>{}</section>\n",
        topic.heading,
        Page.table(
            "matrix",
            topic.heading,
            Stream.concat(Stream.of("rule"), matrix.labels().stream()).toList(),
            Html.each(rows, MatrixPage::row)));
  }

  private static Html row(Row row) {
    RuleResult rule = row.rule();
    return Html.of(
        "<tr data-area=\"{}\"><th scope=\"row\"><code>{}</code> {}<br><small>{}</small>{}</th>{}\n",
        row.area(),
        row.id(),
        rule == null ? Html.NONE : Html.source(rule),
        row.statement(),
        Html.each(row.key(), choice -> Html.of("<br>{}", choice)),
        Html.each(
            row.cells(),
            cell -> Html.of("<td><span class=\"badge {}\">{}</span>", cell.verdict(), cell)));
  }
}
