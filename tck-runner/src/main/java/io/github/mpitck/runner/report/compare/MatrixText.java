package io.github.mpitck.runner.report.compare;

import io.github.mpitck.runner.report.Table;
import io.github.mpitck.runner.report.Text;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The matrix for a terminal. */
public final class MatrixText {
  private MatrixText() {}

  /** Rows that nobody need act on are only counted, unless all are asked for. */
  public static String of(Matrix matrix, boolean all) {
    var parts = new StringJoiner("\n\n", "", "\n");
    parts.add(Text.oneLine(matrix.title()) + "\n" + matrix.upshot());
    var runs = new Table("lllrrrrrl", Matrix.RUN_HEADINGS.toArray(String[]::new));
    matrix.runLines().forEach(line -> runs.add(line.stream().map(Text::oneLine).toArray()));
    parts.add(runs.toString());
    matrix.topics.forEach(
        (topic, rows) -> {
          String heading = topic.heading + " (" + rows.size() + ")";
          if (topic.isQuiet() && !all) {
            parts.add(heading + ": --all lists them.");
          } else {
            parts.add(table(heading, matrix.labels(), rows));
          }
        });
    return parts.add(Text.wrap("", Matrix.LEGEND)).toString();
  }

  private static String table(String heading, List<String> labels, List<Row> rows) {
    var table =
        new Table(
            "l".repeat(labels.size() + 1),
            Stream.concat(Stream.of(heading), labels.stream().map(Text::oneLine))
                .toArray(String[]::new));
    for (Row row : rows) {
      table.add(
          Stream.concat(Stream.of("  " + Text.oneLine(row.id())), row.cells().stream()).toArray());
    }
    List<String> lines = table.toString().lines().toList();
    var text = new StringJoiner("\n").add(lines.getFirst());
    for (int i = 0; i < rows.size(); i++) {
      text.add(lines.get(i + 1));
      rows.get(i).key().forEach(choice -> text.add(Text.wrap("      ", Text.oneLine(choice))));
    }
    return text.toString();
  }
}
