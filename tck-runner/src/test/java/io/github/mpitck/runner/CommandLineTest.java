package io.github.mpitck.runner;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.runner.report.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The commands, on the reference. */
final class CommandLineTest {
  @TempDir Path directory;
  private final Terminal terminal = new Terminal();

  private int execute(String... arguments) {
    return terminal.execute(arguments);
  }

  @Test
  void runWritesTheResultsOfTheFixedContract() throws IOException {
    String rule = "cancel.unmatched-recv-cancels";
    assertThat(execute("run", "--only", rule, "--seed", "5", "--out", directory.toString()))
        .isZero();

    JsonNode json = new JsonMapper().readTree(Files.readString(directory.resolve("results.json")));
    assertThat(json.get("schema").asInt()).isEqualTo(1);
    assertThat(json.get("seed").asInt()).isEqualTo(5);
    assertThat(json.get("millis").isNumber()).isTrue();
    assertThat(json.get("implementation").propertyNames())
        .contains("name", "version", "mpiVersion");
    assertThat(json.get("tests").get(0).propertyNames())
        .contains("id", "area", "rules", "millis", "message", "outcome");
    assertThat(json.get("tests").values())
        .isNotEmpty()
        .allMatch(test -> test.get("outcome").asString().equals("pass"));
    assertThat(json.get("rules").values())
        .filteredOn(entry -> entry.get("id").asString().equals(rule))
        .singleElement()
        .extracting(
            entry ->
                Stream.of("area", "section", "level", "verdict")
                    .map(key -> entry.get(key).asString())
                    .toList())
        .isEqualTo(List.of("cancel", "3.8.4", "must", "holds"));
    assertThat(terminal.output()).contains("broke no rule").doesNotContain("\033", "\r");
    assertThat(directory.toFile().list())
        .containsExactlyInAnyOrder("results.json", "junit.xml", "report.html", "summary.md");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "cancel/peer-is-proc-null | 4",
        "cancel/peer-is-proc-null/end=send | 2",
        "CANCEL/peer-is-proc-null/end=send/form=persistent | 1",
        "c*proc-null/end=sen?/* , cancel.marked-twice | 3"
      })
  void selectorsChooseTests(String selectors, long count) {
    assertThat(execute("list", "--tests", "--only", selectors)).isZero();
    assertThat(terminal.output().lines().count()).isEqualTo(count);
  }

  @Test
  void listAndExplainShowARule() {
    assertThat(execute("list", "--only", "cancel")).isZero();
    assertThat(terminal.output())
        .contains("cancel.send-wait-returns")
        .doesNotContain("matching.tag-selects");
    assertThat(execute("explain", "cancel.send-wait-returns")).isZero();
    assertThat(terminal.output())
        .contains("MPI 5.0, 3.8.4", "since MPI 4.0", "cancel/cancelled-send-needs-no-receive");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "run --only cancel,nothing | 'nothing' matches no area",
        "run --only cancel, | '' matches no area",
        "run --only *a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*b | matches no area",
        "run --only matching.representation-conversion | no test checks",
        "run --personality shy | choose from default",
        "run --personality keen --mpi /usr | is for the reference",
        "run --mpi /no/such/place | no such file or directory",
        "run --launcher mpiexec --library x | needs {ranks}",
        "run --launcher m{ranks} | needs --library",
        "run --launcher m{ranks} --library /no/lib.so | no such file",
        "run --timeout 0 | must be above 0",
        "run --timeout NaN | must be above 0",
        "run --thread-level many | is not single",
        "run --out pom.xml | is not a directory",
        "run --sed 1 | --seed",
        "run --expect /no/known.yaml | /no/known.yaml: no such file",
        "run --expect pom.xml | pom.xml:",
        "run --expect /no/known.yaml --update-expect | there is no directory /no",
        "run --expect x --update-expect --fail-fast | leave out --fail-fast",
        "run --update-expect | needs --expect FILE",
        "run --shard 0/2 | goes from 1 to N",
        "run --shard 2 | of the form I/N",
        "run --jobs 0 | must be 1 or more",
        "run --standard 4.5 | is not a version of MPI",
        "explain cancel.buffer | cancel.recv-buffer-untouched"
      })
  void aBadCommandLineGetsOneClearMessage(String line, String message) {
    assertThat(execute(line.split(" "))).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(terminal.output()).startsWith("mpi-tck: ").contains(message).doesNotContain("\tat ");
  }

  @Test
  void anExtensionHasItsOwnVerdict() {
    assertThat(execute("explain", "endpoints.init-attaches")).isZero();
    assertThat(execute("run", "--only", "endpoints.init-attaches", "--out", directory.toString()))
        .isZero();
    assertThat(terminal.output().replaceAll("\\s+", " "))
        .contains(
            "own choice and binds only the reference",
            "has no verdict on MPI",
            "Extensions, which do not bear on conformance: 1 holds");
  }

  @Test
  void textFromOutsideStaysText() {
    assertThat(Text.shellWord("it's $HOME")).isEqualTo("'it'\\''s $HOME'");
    assertThat(Text.printable("a\033[2J\rb\r\nc")).isEqualTo("a?[2J?b\nc");
  }
}
