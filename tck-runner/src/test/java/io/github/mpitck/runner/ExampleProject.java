package io.github.mpitck.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** A copy of one of the example projects, to be altered and built as a user would. */
final class ExampleProject {
  private final Path directory;

  ExampleProject(String name, Path parent) throws IOException {
    directory = parent.resolve(name);
    Path original = Path.of("../examples", name, "src/main");
    try (Stream<Path> files = Files.walk(original)) {
      for (Path file : files.toList()) {
        Files.copy(file, directory.resolve(original.relativize(file)));
      }
    }
  }

  /** Replaces text that one of its files has. */
  ExampleProject edit(String text, String replacement) throws IOException {
    int edits = 0;
    for (Path file : files()) {
      String source = Files.readString(file);
      edits += source.contains(text) ? 1 : 0;
      Files.writeString(file, source.replace(text, replacement));
    }
    assertThat(edits).as("files with " + text).isOne();
    return this;
  }

  /** Builds it, and returns the path of its jar. */
  String jar(String... compilerOptions) throws IOException {
    String classes = directory.resolve("resources").toString();
    String jar = directory.resolveSibling("my " + directory.getFileName() + ".jar").toString();
    var arguments =
        new ArrayList<>(
            List.of("-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes));
    arguments.addAll(List.of(compilerOptions));
    files().stream()
        .map(Path::toString)
        .filter(file -> file.endsWith(".java"))
        .forEach(arguments::add);
    run("javac", arguments.toArray(String[]::new));
    run("jar", "cf", jar, "-C", classes, ".");
    return jar;
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  private static void run(String tool, String... arguments) {
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
        .isZero();
  }
}
