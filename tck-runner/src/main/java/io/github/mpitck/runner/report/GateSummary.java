package io.github.mpitck.runner.report;

import static java.util.stream.Collectors.groupingBy;

import io.github.mpitck.harness.results.GateResult;
import io.github.mpitck.harness.results.GateResult.Item;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the terminal shows of a gate: known, fixed and new apart, with the new last. */
final class GateSummary {
  private final List<String> lines = new ArrayList<>();

  /** What items that share a line have in common. */
  private record Kind(String fault, String reason, String ticket) {
    Kind(Item item) {
      this(GateSummary.fault(item), item.reason(), item.ticket());
    }
  }

  private GateSummary() {}

  static List<String> lines(GateResult gate) {
    var summary = new GateSummary();
    summary.section("KNOWN", gate.known(), false);
    summary.section(
        gate.updated() ? "FIXED" : "FIXED; --update-expect takes these out of the file",
        gate.fixed(),
        true);
    if (!gate.unmatched().isEmpty()) {
      summary.lines.add("\nENTRIES THAT MATCH NO TEST; correct or delete them");
      gate.unmatched()
          .forEach(
              item -> summary.lines.add("  " + Text.oneLine(item.test() + ": " + fault(item))));
    }
    summary.section(
        gate.updated()
            ? "NEW, and now in the file"
            : "NEW; fix these, or accept them with --update-expect",
        gate.fresh(),
        true);
    return summary.lines;
  }

  private void section(String heading, List<Item> items, boolean withExample) {
    if (!items.isEmpty()) {
      lines.add("\n" + heading);
    }
    items.stream()
        .collect(groupingBy(Kind::new, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (kind, alike) -> {
              lines.add("  " + kind.fault() + ", in " + Text.count(alike.size(), "test"));
              if (withExample) {
                lines.add("    " + (alike.size() == 1 ? "" : "such as ") + alike.getFirst().test());
              }
              Stream.of(kind.reason(), kind.ticket())
                  .filter(note -> !note.isEmpty())
                  .forEach(note -> lines.add(Text.wrap("    ", note)));
            });
  }

  private static String fault(Item item) {
    return item.outcome()
        + (item.rules().isEmpty() ? "" : " on " + String.join(", ", item.rules()))
        + (item.intermittent() ? " (intermittent)" : "");
  }
}
