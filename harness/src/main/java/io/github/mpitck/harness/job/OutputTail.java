package io.github.mpitck.harness.job;

import java.io.IOException;
import java.io.Reader;

/** Drains a stream and keeps its end, however much a library prints. */
final class OutputTail {
  private static final int KEPT_CHARS = 6000;

  private final StringBuilder text = new StringBuilder();

  OutputTail(Reader stream) {
    Thread.ofPlatform().daemon().name("job-output").start(() -> drain(stream));
  }

  /** Returns what is kept, and forgets it. */
  synchronized String take() {
    String taken = text.toString().strip();
    text.setLength(0);
    return taken;
  }

  private void drain(Reader stream) {
    char[] chunk = new char[8192];
    try (stream) {
      for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
        append(chunk, count);
      }
    } catch (IOException _) {
      // The job has ended.
    }
  }

  private synchronized void append(char[] chunk, int count) {
    text.append(chunk, 0, count);
    if (text.length() > KEPT_CHARS) {
      text.replace(0, text.length() - KEPT_CHARS, "...");
    }
  }
}
