package io.github.mpitck.runner;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs commands in this JVM, and keeps what they print. */
final class Terminal {
  private final StringWriter output = new StringWriter();

  int execute(String... arguments) {
    return Main.commandLine()
        .setOut(new PrintWriter(output, true))
        .setErr(new PrintWriter(output, true))
        .execute(arguments);
  }

  /** Runs {@code run}, with its results in a directory. */
  int run(Path out, String... arguments) {
    return execute(
        Stream.concat(Stream.of("run", "--out", out.toString()), Stream.of(arguments))
            .toArray(String[]::new));
  }

  String output() {
    return output.toString();
  }
}
