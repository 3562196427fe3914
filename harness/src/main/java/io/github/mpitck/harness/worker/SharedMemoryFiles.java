package io.github.mpitck.harness.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;

/**
 * The files in {@code /dev/shm} that a library makes for this rank. Some libraries remove them only
 * in {@code MPI_Finalize}, which a job that has failed never reaches, so its supervisor has to.
 */
final class SharedMemoryFiles {
  private static final String DIRECTORY = "/dev/shm/";

  private final List<String> older =
      List.of(Objects.requireNonNullElse(new File(DIRECTORY).list(), new String[0]));

  /**
   * Lists for the supervisor those that this process has mapped, and that are newer than this
   * object.
   */
  void report(Path jobDirectory, long pid) {
    try {
      var own = new TreeSet<String>();
      for (String mapping :
          new String(Files.readAllBytes(Path.of("/proc/self/maps")), UTF_8).split("\n", -1)) {
        int at = mapping.indexOf(" " + DIRECTORY);
        if (at >= 0 && !older.contains(mapping.substring(at + 1 + DIRECTORY.length()))) {
          own.add(mapping.substring(at + 1));
        }
      }
      Files.write(jobDirectory.resolve("shared-memory-" + pid), own);
    } catch (IOException _) {
      // The job has already ended.
    }
  }
}
