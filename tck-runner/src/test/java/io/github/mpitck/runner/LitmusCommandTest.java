package io.github.mpitck.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands {@code litmus} and {@code fuzz}, on the reference. */
final class LitmusCommandTest {
  private static final String EXCHANGE =
      """
      rank 0:
        send 1 to 1
        recv a from 1
      rank 1:
        send 2 to 0
        recv b from 0
      """;

  @TempDir Path directory;
  private final StringWriter output = new StringWriter();

  private int execute(String... arguments) {
    var writer = new PrintWriter(output, true);
    return Main.commandLine().setOut(writer).setErr(writer).execute(arguments);
  }

  private String file(String name, String text) throws IOException {
    return Files.writeString(directory.resolve(name), text).toString();
  }

  @Test
  void printsOutcomesAndWhatEachRankWaitsFor() throws IOException {
    assertThat(execute("litmus", file("x", EXCHANGE + "allowed deadlock"))).isZero();
    assertThat(output.toString())
        .containsSubsequence(
            "1 allowed outcome",
            "a = 2 and b = 1",
            "1 possible deadlock",
            "rank 0 waits in 'send 1 to 1' (line 2) for a receive on rank 1",
            "unreceived: 2 from rank 1 to rank 0",
            "agrees")
        .doesNotContain("[matching.");
  }

  @Test
  void aClaimThatFailsGetsItsSteps() throws IOException {
    assertThat(execute("litmus", file("x", EXCHANGE + "forbidden deadlock\nallowed a = 1")))
        .isEqualTo(1);
    assertThat(output.toString())
        .containsSubsequence(
            "WRONG  line 7",
            "the send of line 2 is not buffered",
            "[matching.standard-send-buffering]",
            "WRONG  line 8",
            "No final state");
  }

  @Test
  void countsDeadlocksOnAnImplementationAndGoesOn() throws IOException {
    assertThat(execute("litmus", file("x", EXCHANGE), "--personality", "unbuffered", "--runs", "5"))
        .isZero();
    assertThat(output.toString())
        .containsPattern("5  allowed .* rank 0 waits")
        .contains("5 runs: 5 allowed, 0 forbidden");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          litmus missing                                | no such file
          litmus                                        | either a litmus file or --list
          litmus head-to-head --max-states 3            | more than 3 states, so there is no answer
          litmus head-to-head --runs 3                  | needs an implementation
          litmus head-to-head --personality shy         | no personality 'shy'
          fuzz --time 0                                 | not a number of seconds
          fuzz --expect missing.yaml                    | missing.yaml
          """)
  void badInputGetsOneLineAndNoAnswer(String command, String message) {
    assertThat(execute(command.split(" ", -1))).isEqualTo(2);
    assertThat(output.toString()).contains(message).doesNotContain("outcome", "\tat ");
  }

  @Test
  void aMistakeIsNamedByFileLineAndColumn() throws IOException {
    String file = file("x.litmus", EXCHANGE.replace("to 0", "to 7"));
    assertThat(execute("litmus", file)).isEqualTo(2);
    assertThat(output.toString()).contains(file + ":5:13: '7' is not a rank from 0 to 1");
  }

  @Test
  void fuzzSaysWhatItSteersAround() throws IOException {
    String known =
        file(
            "known.yaml",
            """
            - test: cancel/cancelled-send-needs-no-receive
              rule: cancel.send-wait-returns
              outcome: hang
            """);
    assertThat(
            execute("fuzz", "--programs", "20", "--expect", known, "--out", directory.toString()))
        .isZero();
    assertThat(output.toString())
        .containsSubsequence("Steering around: cancelled sends\n", "20 programs", "Nothing failed");
  }
}
