package io.github.mpitck.harness.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** {@code results.json}. */
public final class ResultsFile {
  private static final String NAME = "results.json";
  private static final JsonMapper JSON =
      JsonMapper.builder().enable(SerializationFeature.INDENT_OUTPUT).build();

  private ResultsFile() {}

  /** Writes the file in a directory, replacing any older one in a single step. */
  public static Path write(Results results, Path directory) throws IOException {
    Path partial = directory.resolve("." + NAME + "." + ProcessHandle.current().pid());
    try {
      Files.write(partial, JSON.writeValueAsBytes(results));
      return Files.move(partial, directory.resolve(NAME), StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** Reads the file in a directory. */
  public static Results read(Path directory) throws IOException {
    return JSON.readValue(Files.readAllBytes(directory.resolve(NAME)), Results.class);
  }
}
