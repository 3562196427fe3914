package io.github.mpitck.runner;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The directory of {@code --out}. */
final class OutDirectory {
  private OutDirectory() {}

  /** Creates it if need be, or says why nothing can be written there. */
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
