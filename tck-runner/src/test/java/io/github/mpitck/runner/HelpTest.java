package io.github.mpitck.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class HelpTest {
  @Test
  void everyCommandShowsAnExampleOfItself() {
    Main.commandLine()
        .getHelp()
        .subcommands()
        .keySet()
        .forEach(
            command -> {
              var terminal = new Terminal();
              assertThat(terminal.execute(command, "--help")).isZero();
              assertThat(terminal.output())
                  .containsPattern("(?s)Examples:.*mpi-tck " + command)
                  .doesNotContain("COMMAND --help");
            });
  }

  @Test
  void bashCompletesOptionsAndTheirValues(@TempDir Path directory) throws Exception {
    var terminal = new Terminal();
    assertThat(terminal.execute("completion")).isZero();
    Path script = Files.writeString(directory.resolve("completion"), terminal.output());
    String session =
        """
        source "$0"
        tab() { COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE=$*; _complete_mpi-tck; echo "${COMPREPLY[*]}"; }
        tab mpi-tck run --person
        tab mpi-tck run --only canc
        """;

    Process bash = new ProcessBuilder("bash", "-c", session, script.toString()).start();
    assertThat(bash.inputReader().lines()).containsExactly("--personality", "cancel");
  }
}
