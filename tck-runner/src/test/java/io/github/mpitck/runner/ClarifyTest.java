package io.github.mpitck.runner;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.mpitck.harness.catalogue.Catalogue;
import io.github.mpitck.harness.catalogue.Question;
import io.github.mpitck.harness.catalogue.Questions;
import io.github.mpitck.runner.report.Sections;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code clarify}, on runs of two personalities of the reference. */
final class ClarifyTest {
  private static final List<Question> QUESTIONS = Questions.of(Catalogue.standard());

  @TempDir static Path runs;
  @TempDir Path out;
  private final StringWriter output = new StringWriter();

  @BeforeAll
  static void runTwoPersonalities() {
    for (String personality : List.of("unbuffered", "buffered")) {
      String[] run = {
        "run",
        "--personality",
        personality,
        "--out",
        runs.resolve(personality).toString(),
        "--only",
        "cancel.first-test-deactivates,matching.unexpected-stall-size,datatype.commit-keeps-handle,"
            + "datatype.pack-size-needs-no-commit,datatype/equal-layouts-are-timed/layout=solid"
      };
      assertThat(execute(new StringWriter(), run)).isZero();
    }
  }

  private static int execute(StringWriter to, String... arguments) {
    var writer = new PrintWriter(to, true);
    return Main.commandLine().setOut(writer).setErr(writer).execute(arguments);
  }

  private int clarify(String... options) {
    Stream<String> command =
        Stream.of("clarify", runs + "/unbuffered", runs + "/buffered", "--out", out.toString());
    return execute(output, Stream.concat(command, Stream.of(options)).toArray(String[]::new));
  }

  private String read(String name) throws IOException {
    return Files.readString(out.resolve(name + ".md"));
  }

  @Test
  void everyQuestionGetsADraftUnderTheForumsHeadings() throws IOException {
    assertThat(clarify()).isZero();

    for (Question question : QUESTIONS) {
      assertThat(read(question.id()).lines().filter(line -> line.startsWith("# ")))
          .containsExactly(
              "# Problem",
              "# Proposal",
              "# Changes to the Text",
              "# Impact on Implementations",
              "# Impact on Users",
              "# Impact on Maintainability and Expected Uptake",
              "# References and Pull Requests");
      assertThat(read("index")).contains("(" + question.id() + ".md)");
      assertThat(question.sections()).allMatch(section -> Sections.url(section).isPresent());
    }
    assertThat(read("unexpected-while-blocked"))
        .containsPattern("\\(unbuffered\\) \\| stalls at 64 bytes")
        .containsPattern("\\(buffered\\) \\| no stall up to")
        .contains("The answer of the text");
    assertThat(read("cancel-persistent-first-test"))
        .containsPattern("\\| 1 \\| [^|]*\\(buffered\\) \\| [^|]*\\(unbuffered\\) \\|")
        .contains("The text gives no answer");
    assertThat(read("commit-changes-handle")).contains("```c", "copy != type");
    assertThat(read("which-calls-need-commit")).contains("```c", "MPI_Pack_size(");
    assertThat(read("commit-optimizes"))
        .contains("The answer by measurement", "| contiguous | vector | indexed | struct |");
    assertThat(read("order-between-threads")).contains("not run");
  }

  @Test
  void differencesAreListedWhateverWasAskedFor() throws IOException {
    assertThat(clarify("--only", "Datatype.commit-keeps-handle")).isZero();

    assertThat(out.toFile().list())
        .containsExactlyInAnyOrder("index.md", "commit-changes-handle.md");
    for (String text : List.of(read("index"), output.toString())) {
      assertThat(text)
          .contains("matching.unexpected-stall-size")
          .doesNotContain("datatype.commit-keeps-handle", "datatype.commit-evens-out-cost");
    }
  }

  @Test
  void badInputWritesNothing() {
    assertThat(clarify("--only", "no-such-question")).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(clarify(runs + "/missing")).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(output.toString()).contains("names no question", "missing").doesNotContain("\tat ");
    assertThat(out).isEmptyDirectory();
  }
}
