package io.github.mpitck.runner;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The directory that {@code --out} names. */
final class OutDirectory {
  private OutDirectory() {}

  /** Creates it, so that a bad name is refused before any work is done. */
  static void prepare(Path out) {
    try {
      Files.createDirectories(out);
    } catch (FileAlreadyExistsException e) {
      throw new BadInputException("--out " + out + ": " + e.getFile() + " is not a directory");
    } catch (IOException e) {
      throw new BadInputException(
          "--out " + out + ": the directory cannot be created (" + e.getMessage() + ")");
    }
    if (!Files.isWritable(out)) {
      throw new BadInputException("--out " + out + ": the directory cannot be written to");
    }
  }
}
