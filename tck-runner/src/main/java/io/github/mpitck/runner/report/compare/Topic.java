package io.github.mpitck.runner.report.compare;

import io.github.mpitck.runner.report.compare.Row.Cell;
import java.util.List;

/** How the runs stand to each other on a row. The matrix has the topics in this order. */
enum Topic {
  REGRESSED("Regressions"),
  FIXED("Fixes"),
  PARTLY_FIXED("Fixed in some tests"),
  NEWLY_TESTED("Broken, and not tested before"),
  NO_LONGER_TESTED("Broken before, and not tested now"),
  VERDICTS_DIFFER("Broken by some"),
  CHOICES_DIFFER("Different choices"),
  STILL_BROKEN("Still broken"),
  ALL_BROKEN("Broken wherever tested"),
  EXTENSIONS("Extensions that differ or are broken"),
  TESTED_IN_SOME("Tested in only some runs"),
  SAME("The same everywhere"),
  UNTESTED("Tested nowhere");

  final String heading;

  Topic(String heading) {
    this.heading = heading;
  }

  /** Whether it holds nothing that anyone must act on. */
  boolean isQuiet() {
    return this == TESTED_IN_SOME || this == SAME || this == UNTESTED;
  }

  /** That of a row whose cells are a run before and after, or else any runs. */
  static Topic of(Row row, boolean beforeAndAfter) {
    List<Cell> cells = row.cells();
    List<Cell> tested = cells.stream().filter(cell -> cell.verdict().isTested()).toList();
    long broken = tested.stream().filter(cell -> cell.verdict().isAdverse()).count();
    Topic topic;
    if (broken > 0 && beforeAndAfter) {
      return ofChange(cells.getFirst(), cells.getLast());
    } else if (broken > 0) {
      topic = broken < tested.size() ? VERDICTS_DIFFER : ALL_BROKEN;
    } else if (tested.stream().map(Cell::choice).distinct().count() > 1) {
      topic = CHOICES_DIFFER;
    } else if (tested.isEmpty()) {
      topic = UNTESTED;
    } else {
      topic = tested.size() < cells.size() ? TESTED_IN_SOME : SAME;
    }
    return row.isExtension() && !topic.isQuiet() ? EXTENSIONS : topic;
  }

  /** Only a test that ran both times shows a change: the other may just not have been selected. */
  private static Topic ofChange(Cell before, Cell after) {
    if (before.worsensIn(after)) {
      return REGRESSED;
    } else if (!before.verdict().isAdverse()) {
      return NEWLY_TESTED;
    } else if (!after.worsensIn(before)) {
      return after.verdict().isAdverse() ? STILL_BROKEN : NO_LONGER_TESTED;
    }
    return !after.verdict().isAdverse() && after.sound().containsAll(before.failing())
        ? FIXED
        : PARTLY_FIXED;
  }
}
