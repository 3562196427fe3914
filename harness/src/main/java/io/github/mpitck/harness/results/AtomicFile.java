package io.github.mpitck.harness.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Replaces a file in a single step, so that a reader or a crash never meets half of it. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Writes the file, and returns it. */
  public static Path write(Path file, byte[] contents) throws IOException {
    Path partial =
        file.resolveSibling("." + file.getFileName() + "." + ProcessHandle.current().pid());
    try {
      return Files.move(Files.write(partial, contents), file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
