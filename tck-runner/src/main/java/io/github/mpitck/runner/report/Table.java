package io.github.mpitck.runner.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Rows of text in aligned columns. */
public final class Table {
  private final String alignments;
  private final List<List<String>> rows = new ArrayList<>();

  /** The alignments are a letter for each column: l for left, r for right. */
  public Table(String alignments, String... headings) {
    this.alignments = alignments;
    rows.add(List.of(headings));
  }

  /** Adds a row. */
  public void add(Object... cells) {
    rows.add(Arrays.stream(cells).map(Object::toString).toList());
  }

  @Override
  public String toString() {
    int[] widths = new int[alignments.length()];
    Arrays.setAll(
        widths, i -> rows.stream().mapToInt(row -> row.get(i).length()).max().orElseThrow());
    var lines = new StringJoiner(System.lineSeparator());
    for (List<String> row : rows) {
      var line = new StringJoiner("  ");
      for (int i = 0; i < widths.length; i++) {
        String padding = " ".repeat(widths[i] - row.get(i).length());
        line.add(alignments.charAt(i) == 'l' ? row.get(i) + padding : padding + row.get(i));
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines.toString();
  }
}
