package io.github.mpitck.runner;

import static io.github.mpitck.runner.Sample.execute;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.results.Outcome;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.results.ResultsFile;
import io.github.mpitck.harness.results.RuleResult;
import io.github.mpitck.harness.results.Shard;
import io.github.mpitck.harness.results.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Making reports again, from whole runs and from shards. */
final class ReportCommandTest {
  private static final List<String> REPORTS = List.of("report.html", "junit.xml", "summary.md");

  @TempDir Path directory;

  private Path shard(int index, int count, Outcome outcome) throws IOException {
    var sample =
        new Sample()
            .rule("cancel.a", outcome.isFailure() ? Verdict.VIOLATED : Verdict.HOLDS)
            .rule("cancel.b", index == 2 ? Verdict.HOLDS : Verdict.UNTESTED)
            .test("cancel/a" + index, "cancel.a", outcome);
    if (index == 2) {
      sample.test("cancel/b", "cancel.b", Outcome.PASS);
    }
    sample.shard = new Shard(index, count);
    return sample.writeTo(directory.resolve("shard-" + index));
  }

  @Test
  void reportsOfARunFollowFromItsResultsAlone() throws IOException {
    Path run = directory.resolve("run");
    Path again = directory.resolve("again");
    assertThat(execute("run", "--only", "cancel.unmatched-recv-cancels", "--out", run).status())
        .isZero();
    assertThat(execute("report", run, "--out", again).status()).isZero();
    for (String name : REPORTS) {
      assertThat(again.resolve(name)).isNotEmptyFile().hasSameBinaryContentAs(run.resolve(name));
    }
    assertThat(run.resolve("summary.md"))
        .content()
        .contains("broke no rule", "only cancel.unmatched-recv-cancels")
        .containsPattern("this run tested no rule: .*Datatypes");
  }

  @Test
  void shardsMakeOneRunInAnyOrder() throws IOException {
    Path out = directory.resolve("out");
    Sample.Reply reply =
        execute("report", shard(2, 2, Outcome.FAIL), shard(1, 2, Outcome.PASS), "--out", out);

    assertThat(reply.status()).isZero();
    Results whole = ResultsFile.read(out);
    assertThat(whole.tests()).hasSize(3);
    assertThat(whole.stopped()).isEmpty();
    assertThat(whole.rules())
        .extracting(RuleResult::verdict)
        .containsExactly(Verdict.VIOLATED, Verdict.HOLDS);
  }

  @Test
  void missingShardLeavesNoVerdict() throws IOException {
    Path out = directory.resolve("out");
    Sample.Reply reply =
        execute("report", shard(1, 3, Outcome.PASS), shard(3, 3, Outcome.PASS), "--out", out);

    assertThat(reply.status()).isEqualTo(3);
    assertThat(reply.output()).contains("has no verdict");
    for (String name : REPORTS) {
      assertThat(out.resolve(name)).content().contains("shard 2/3 is missing");
    }
  }

  @Test
  void whatIsNotOneRunIsRefused() throws IOException {
    Path first = shard(1, 2, Outcome.PASS);
    Path second = shard(2, 2, Outcome.PASS);
    Path whole = new Sample().writeTo(directory.resolve("whole"));

    assertRefused(execute("report", first, first, second), "shard 1/2 is given twice");
    assertRefused(execute("report", first, whole), "is a whole run");
    assertRefused(execute("report", first, shard(3, 3, Outcome.PASS)), "the number of shards");
    assertRefused(execute("report", first, second, "--out", first), "it holds a shard");
    assertThat(ResultsFile.read(first).shard()).isEqualTo(new Shard(1, 2));
    assertRefused(execute("report", directory.resolve("absent")), "no such file");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (?s).*             | ''            | it is empty
          (?s)"rules".*      | ''            | cut short
          "schema" : 1       | "schema" : 2  | results.json:2: it has schema 2
          "pass"             | "fine"        | tests[0].outcome is 'fine'
          "id" : "cancel/a", | ''            | tests[0].id is missing
          "seed" : 1         | "seed" : [1]  | results.json:3: seed has the wrong type
          cancel/b           | cancel/a      | the test cancel/a is in it twice
          """)
  void damagedResultsAreRefused(String pattern, String replacement, String message)
      throws IOException {
    Path file =
        new Sample()
            .test("cancel/a", "", Outcome.PASS)
            .test("cancel/b", "", Outcome.PASS)
            .writeTo(directory)
            .resolve("results.json");
    Files.writeString(file, Files.readString(file).replaceFirst(pattern, replacement));

    assertRefused(execute("report", directory), message);
    assertThat(directory.resolve("report.html")).doesNotExist();
  }

  @Test
  void fieldsOfTheFixedContractAreEnough() throws IOException {
    Files.writeString(
        directory.resolve("results.json"),
        """
        \uFEFF{"schema": 1, "seed": 1, "millis": 0,\r
         "implementation": {"name": "Old", "version": "1", "mpiVersion": "4.0"},\r
         "tests": [{"id": "t", "area": "a", "rules": ["a.r"], "millis": 0, "message": "wrong",
                    "outcome": "fail"}],
         "rules": [{"id": "a.r", "area": "a", "section": "3.99", "level": "must", "statement": "S.",
                    "verdict": "violated"}]}
        """);
    assertThat(execute("report", directory).status()).isZero();
    assertThat(directory.resolve("summary.md")).content().contains("does not conform", "wrong");
  }

  private static void assertRefused(Sample.Reply reply, String message) {
    assertThat(reply.output()).contains(message).doesNotContain("Exception");
    assertThat(reply.status()).isEqualTo(2);
  }
}
