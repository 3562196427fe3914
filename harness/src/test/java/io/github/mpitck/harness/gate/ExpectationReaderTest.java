package io.github.mpitck.harness.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.mpitck.harness.results.Fault;
import io.github.mpitck.harness.results.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people write them. */
final class ExpectationReaderTest {
  @TempDir Path directory;

  private ExpectationFile read(String text) throws IOException {
    return ExpectationReader.read(Files.writeString(directory.resolve("known.yaml"), text), false);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "- test: a/b\n  rule: a.c\n  outcome: hang\n",
        "\ufeff- test: a/b\r\n  rule: a.c\r\n\r\n  outcome: hang",
        "---\n- Test: [' A/B ']\n  RULE: A.c\n  outcome: Hang\n  intermittent: no\n  reason:\n",
        "[{\"test\": \"a/b\", \"rule\": \"a.c\", \"outcome\": \"hang\"}]"
      })
  void spellingsOfOneEntry(String text) throws IOException {
    assertThat(read(text).entries())
        .containsExactly(
            new Entry(List.of("a/b"), new Fault("a.c", Outcome.HANG), false, Notes.of(List.of())));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                        | :1: it is empty
          test: a                                   | :1: it must be a list
          - a/b                                     | :1: an entry must have fields
          - test: a                                 | :1: the entry has no outcome
          - outcome: fail                           | :1: the entry names no test
          - test: a¶  outcome: pass                 | :2: the outcome 'pass' is not one of
          - test: a¶  outcom: fail                  | :2: 'outcom' is not one of the fields
          - test: a¶  test: b                       | :2: the entry has 'test' twice
          - test: *a                                | :1: a test must be plain text
          - test: [[[[[a]]]]]                       | :1: a test must be plain text
          - test: a¶\toutcome: fail                 | :2: it is not valid YAML
          - test: a¶  reason: "open                 | :2: it is not valid YAML
          - test: a¶  reason: a\bc                  | :2: YAML does not allow the character U+0008
          []¶---¶[]                                 | :2: a second document
          - {test: a, outcome: fail, intermittent: maybe} | :1: intermittent is 'maybe'
          - {test: a, outcome: unsupported, rule: a.b}    | :1: a test that is unsupported violates no rule
          """)
  void aMalformedFileIsRefusedWithLineAndCause(String text, String message) {
    assertThatThrownBy(() -> read(text.replace('¶', '\n')))
        .isInstanceOf(BadExpectationsException.class)
        .hasMessageContaining("known.yaml" + message);
  }

  @Test
  void aFileBeyondTheLimitsIsRefused() {
    assertThatThrownBy(() -> read("#".repeat(3 << 20))).hasMessageContaining("limit of 2 MiB");
    assertThatThrownBy(() -> read("- {test: '*a', outcome: fail}\n".repeat(1001)))
        .hasMessageContaining(":1001: it is over the limit");
  }

  @Test
  void anyTextSurvivesWritingAndReading() throws IOException {
    List<String> pieces =
        List.of(
            "a", " ", "\n", "\n\n", "#", ":", "'", "\"", "-", "*", "null", "1", "é", "\t", "\\",
            "\r", "\u0085", "\u2028", "\u0007", "😀", "[", "|", "%", "~");
    var random = new Random(1);
    var entries = new ArrayList<Entry>();
    for (int i = 0; i < 500; i++) {
      String text =
          random
              .ints(1 + i % 6, 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining())
              .strip();
      entries.add(
          new Entry(
              List.of("*/b"),
              new Fault("", Outcome.FAIL),
              i % 2 == 0,
              new Notes(text, text, List.of("# " + i))));
    }
    var written = new ExpectationFile(List.of("# top"), entries);
    Path file = directory.resolve("known.yaml");
    written.write(file);
    ExpectationFile read = ExpectationReader.read(file, false);
    assertThat(read.entries()).containsExactlyElementsOf(entries);
    assertThat(read.header()).isEqualTo(written.header());
  }
}
