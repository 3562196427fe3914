package io.github.mpitck.runner;

import static io.github.mpitck.runner.Sample.execute;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The matrix. */
final class CompareCommandTest {
  @TempDir Path directory;

  /** A run of one rule, with a letter for each of its tests: passed, failed, or not selected. */
  private Path run(String name, String tests, String rule) throws IOException {
    Verdict unbroken = tests.contains("p") ? Verdict.HOLDS : Verdict.UNTESTED;
    var sample = new Sample();
    if (!rule.isEmpty()) {
      sample.rule(rule, tests.contains("f") ? Verdict.VIOLATED : unbroken);
    }
    for (int i = 0; i < tests.length(); i++) {
      if (tests.charAt(i) != '-') {
        sample.test("cancel/t/n=" + i, rule, tests.charAt(i) == 'f' ? Outcome.FAIL : Outcome.PASS);
      }
    }
    return sample.writeTo(directory.resolve(name));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          pp | pf | Regressions
          fp | ff | Regressions
          fp | pf | Regressions
          ff | pp | Fixes
          ff | pf | Fixed in some tests
          ff | p- | Fixed in some tests
          fp | fp | Still broken
          fp | -p | Broken before, and not tested now
          p- | pf | Broken, and not tested before
          """)
  void twoRunsOfALibraryReadAsChanges(String before, String after, String topic)
      throws IOException {
    for (String rule : List.of("cancel.a", "")) {
      Sample.Reply reply = execute("compare", run("old", before, rule), run("new", after, rule));
      assertThat(reply.status()).isZero();
      assertThat(reply.output())
          .containsPattern(topic + " \\(1\\) +old +new\n  " + (rule.isEmpty() ? "cancel/t" : rule));
    }
  }

  private Path library(String name, Verdict differing, String choice) throws IOException {
    var sample =
        new Sample()
            .rule("cancel.same", Verdict.HOLDS)
            .rule("endpoints.extra", differing)
            .rule("cancel.broken", Verdict.VIOLATED)
            .rule("cancel.open", Verdict.OBSERVED, choice)
            .rule("cancel.differs", differing);
    sample.library = name;
    return sample.writeTo(directory.resolve(name));
  }

  @ParameterizedTest
  @CsvSource({"text", "markdown", "html"})
  void differencesComeFirst(String format) throws IOException {
    Path one = library("one", Verdict.HOLDS, "early");
    Path two = library("two", Verdict.VIOLATED, Sample.HOSTILE.replace("\uD800", ""));
    assertThat(execute("compare", one, two, "--all", "--format", format).output())
        .containsSubsequence(
            "1 broken by some, 1 broken wherever tested, 1 with different choices",
            "cancel.differs",
            "cancel.open",
            "choice 1: early",
            "cancel.broken",
            "Extensions",
            "endpoints.extra",
            "cancel.same")
        .doesNotContain("egression", "\u001b");
  }

  @Test
  void textStaysTextInTheFiles() throws IOException {
    Path out = directory.resolve("out");
    Path one = library("one", Verdict.HOLDS, "a | <img src=x>");
    execute("compare", one, library("two", Verdict.HOLDS, "b"), "--out", out);
    assertThat(out.resolve("matrix.md")).content().contains("a \\| \\<img src=x\\>");
    assertThat(out.resolve("matrix.html")).content().contains("&lt;img").doesNotContain("<img");
  }
}
