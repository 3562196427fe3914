package io.github.mpitck.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --suite}, on the example's test and rule. */
final class OwnTestsTest {
  @TempDir Path directory;
  private final Terminal terminal = new Terminal();

  private ExampleProject example() throws IOException {
    return new ExampleProject("own-tests", directory);
  }

  @Test
  void theyAreListedExplainedAndRun() throws IOException {
    String jar = example().jar("-parameters");

    assertThat(terminal.execute("list", "--suite", jar, "--tests", "--only", "relay")).isZero();
    assertThat(terminal.execute("explain", "--suite", jar, "relay.forwarded-intact")).isZero();
    assertThat(terminal.run(directory, "--suite", jar, "--only", "relay")).isZero();
    assertThat(terminal.output())
        .contains("relay/message-comes-back/bytes=4", "can be sent on at once", "1 holds");
  }

  @Test
  void theyReachTheJvmOfAnAdapterAndChargeTheirOwnRule() throws IOException {
    String adapter =
        new ExampleProject("adapter", directory)
            .edit("ofArray(letter.data())", "ofArray(new byte[count])")
            .jar();
    String jar = example().jar("-parameters");

    assertThat(terminal.run(directory, "--adapter", adapter, "--suite", jar, "--only", "relay"))
        .isOne();
    assertThat(terminal.output())
        .contains("VIOLATED relay.forwarded-intact", "--suite '" + jar + "'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "id: relay.forwarded-intact | id: relay.other | neither the kit's nor in"
            + " META-INF/mpi-tck/relay.yaml",
        "section: 3.2.4             | section: [      | relay.yaml:2",
        "section: 3.2.4             | chapter: 3      | chapter",
        "- id: relay.forwarded-intact | id: relay.x   | relay.yaml:1",
        "@MpiTest(rules = FORWARDED_INTACT) | ''      | no method marked @MpiTest",
        "@Ints({4, 70_000}) int     | int             | no values for the parameter"
      })
  void aMistakeIsNamed(String text, String replacement, String message) throws IOException {
    String jar = example().edit(text, replacement).jar("-parameters");

    assertThat(terminal.execute("list", "--suite", jar)).isEqualTo(2);
    assertThat(terminal.output()).contains(message).doesNotContain("\tat ");
  }

  @Test
  void idsNeedTheNamesOfParameters() throws IOException {
    assertThat(terminal.execute("list", "--suite", example().jar())).isEqualTo(2);
    assertThat(terminal.output()).contains("compiled with -parameters");
  }
}
