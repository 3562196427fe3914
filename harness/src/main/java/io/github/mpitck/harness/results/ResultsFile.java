package io.github.mpitck.harness.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** {@code results.json}. */
public final class ResultsFile {
  /** Its name in a run's directory. */
  public static final String NAME = "results.json";

  private static final JsonMapper JSON =
      JsonMapper.builder().enable(SerializationFeature.INDENT_OUTPUT).build();

  private ResultsFile() {}

  /** Writes the file in a directory, replacing any older one in a single step. */
  public static Path write(Results results, Path directory) throws IOException {
    return AtomicFile.write(directory.resolve(NAME), JSON.writeValueAsBytes(results));
  }

  /** The file that a path means: itself, or the one in it if it is a directory. */
  public static Path locate(Path path) {
    return Files.isDirectory(path) ? path.resolve(NAME) : path;
  }

  /** Reads a file, or the one in a directory. */
  public static Results read(Path path) throws BadResultsException {
    return ResultsReader.read(locate(path));
  }
}
