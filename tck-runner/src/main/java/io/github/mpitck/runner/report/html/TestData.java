package io.github.mpitck.runner.report.html;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.runner.report.Failures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.zip.GZIPOutputStream;
import tools.jackson.databind.json.JsonMapper;

/**
 * The tests, compressed, for tests.js to show a page at a time. Details are in blocks, of which a
 * browser unpacks only the one that is asked for.
 */
final class TestData {
  private static final int BLOCK = 200;
  private static final JsonMapper JSON = new JsonMapper();

  /** A test in the list. Tests that have the same rules share an entry of the rule sets. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  @JsonPropertyOrder({"id", "area", "outcome", "millis", "ruleSet", "message", "known"})
  record Entry(
      String id,
      String area,
      Outcome outcome,
      long millis,
      int ruleSet,
      String message,
      boolean known) {}

  record Index(int block, List<List<String>> ruleSets, List<Entry> tests) {}

  private TestData() {}

  static Html of(Failures failures) {
    var ruleSets = new LinkedHashMap<List<String>, Integer>();
    var entries = new ArrayList<Entry>();
    for (TestResult test : failures.tests()) {
      ruleSets.putIfAbsent(test.rules(), ruleSets.size());
      entries.add(
          new Entry(
              test.id(),
              test.area(),
              test.outcome(),
              test.millis(),
              ruleSets.getOrDefault(test.rules(), 0),
              test.message(),
              failures.excuse(test).isPresent()));
    }
    var details = new TestDetails(failures);
    List<Html> blocks =
        failures.tests().stream()
            .map(test -> details.of(test).toString())
            .gather(Gatherers.windowFixed(BLOCK))
            .map(block -> packed("details", block))
            .toList();
    return Html.of(
        "{}{}",
        packed("index", new Index(BLOCK, List.copyOf(ruleSets.keySet()), entries)),
        Html.each(blocks, block -> block));
  }

  private static Html packed(String kind, Object value) {
    var bytes = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(bytes)) {
      JSON.writeValue(gzip, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Html.of(
        "<script type=\"application/gzip\" class=\"{}\">{}</script>\n",
        kind,
        Base64.getEncoder().encodeToString(bytes.toByteArray()));
  }
}
