package io.github.mpitck.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each example of an extension runs as a user would run it, and prints what it says it does. */
@Tag("thorough")
final class ExamplesTest {
  static List<Path> examples() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("../examples/extensions"))) {
      return files.sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("examples")
  @Timeout(120)
  void printsWhatItSays(Path example) throws IOException, InterruptedException {
    List<String> promised =
        Files.readAllLines(example).stream()
            .dropWhile(line -> !line.equals("// Prints:"))
            .skip(1)
            .map(line -> line.substring("// ".length()))
            .toList();
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                example.toString())
            .redirectErrorStream(true)
            .start();
    try {
      assertThat(process.waitFor()).as("the exit status").isZero();
      assertThat(process.inputReader(UTF_8).readAllLines()).isNotEmpty().isEqualTo(promised);
    } finally {
      process.destroyForcibly();
    }
  }
}
