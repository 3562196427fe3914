package io.github.mpitck.runner.report.html;

import io.github.mpitck.harness.results.TestResult.RankTrace;
import io.github.mpitck.runner.report.html.Timeline.Kind;
import io.github.mpitck.runner.report.html.Timeline.Row;
import io.github.mpitck.runner.report.html.Timeline.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A sequence diagram of the ranks' calls. It is a table, so that a screen reader can follow it. */
final class CallDiagram {
  private final List<Integer> ranks;
  private final List<Row> rows;
  private final Map<Integer, Step> lastCalls = new HashMap<>();
  private final Set<Integer> crashed = new HashSet<>();
  private final int failedRank;

  /** The trace of the rank whose check failed ends where it did; that may be nobody's. */
  CallDiagram(List<RankTrace> traces, int failedRank) {
    this.failedRank = failedRank;
    ranks = traces.stream().map(RankTrace::rank).toList();
    rows = Timeline.of(traces);
    rows.stream()
        .flatMap(row -> row.steps().stream())
        .filter(step -> step.kind() == Kind.CALL)
        .forEach(step -> lastCalls.put(step.rank(), step));
    traces.stream().filter(t -> !t.crashLog().isEmpty()).forEach(t -> crashed.add(t.rank()));
  }

  Html html() {
    if (rows.isEmpty()) {
      return Html.NONE;
    }
    List<String> headings = ranks.stream().map(rank -> "rank " + rank).toList();
    return Html.of(
        """
        <figure>{}<figcaption>Each rank's calls run downwards, and an arrow is a send.
        The order between ranks is known only at a sync, where they meet outside the library.\
        </figcaption></figure>
        """,
        Page.table("diagram", "The calls of each rank", headings, Html.each(rows, this::row)));
  }

  private Html row(Row row) {
    if (row.meeting()) {
      return Html.of(
          "<tr><td class=\"meeting\" colspan=\"{}\"><span>sync</span></td></tr>", ranks.size());
    }
    return Html.of("<tr>{}</tr>", Html.each(ranks, rank -> cell(row, rank)));
  }

  private Html cell(Row row, int rank) {
    Html box = Html.each(row.steps(), step -> step.rank() == rank ? box(step) : Html.NONE);
    String arrow = arrow(row.steps().getFirst(), rank);
    return Html.of("<td{}>{}</td>", Html.unlessBlank(" class=\"{}\"", arrow), box);
  }

  /** The part of a send's arrow that lies in a rank's column. */
  private String arrow(Step step, int rank) {
    int from = ranks.indexOf(step.rank());
    int to = ranks.indexOf(step.sendsTo());
    int here = ranks.indexOf(rank);
    if (to < 0 || to == from || here < Math.min(from, to) || here > Math.max(from, to)) {
      return "";
    }
    String part = here == from ? "tail" : here == to ? "head" : "shaft";
    return part + (to > from ? " right" : " left");
  }

  @SuppressWarnings("ReferenceEquality") // A rank may have made an equal call before.
  private Html box(Step step) {
    if (step.kind() != Kind.CALL && step.kind() != Kind.STUCK) {
      return Html.of("<div class=\"aside\">{}</div>", step.text());
    }
    String trouble = "";
    if (step.kind() == Kind.STUCK) {
      trouble = crashed.contains(step.rank()) ? "crashed in this call" : "did not return";
    } else if (step.rank() == failedRank && step == lastCalls.get(failedRank)) {
      trouble = "a check failed after this call";
    }
    String[] parts = step.text().split(" -> ", 2);
    int name = Math.max(0, parts[0].indexOf('('));
    return Html.of(
        "<div class=\"call{}\"><b>{}</b>{}{}{}</div>",
        trouble.isEmpty() ? "" : " trouble",
        parts[0].substring(0, name),
        parts[0].substring(name),
        parts.length == 1 ? Html.NONE : Html.of(" <samp>&rarr; {}</samp>", parts[1]),
        Html.unlessBlank("<strong>{}</strong>", trouble));
  }
}
