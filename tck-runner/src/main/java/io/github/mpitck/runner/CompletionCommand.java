package io.github.mpitck.runner;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code mpi-tck completion}. */
@Command(
    name = "completion",
    description = "Prints a script with which bash or zsh completes commands and options.",
    footerHeading = Main.EXAMPLES,
    footer = {
      "  source <(mpi-tck completion)",
      "  mpi-tck completion > ~/.local/share/bash-completion/completions/mpi-tck"
    })
final class CompletionCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Override
  public void run() {
    spec.commandLine()
        .getOut()
        .append(AutoComplete.bash(spec.root().name(), spec.root().commandLine()))
        .flush();
  }
}
