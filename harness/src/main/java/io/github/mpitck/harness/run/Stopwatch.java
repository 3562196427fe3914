package io.github.mpitck.harness.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Measures the time that ranks had a chance to use. Time for which a rank was ready to run but had
 * no processor is left out, and so is time for which this process was suspended. That keeps a busy
 * machine from turning into a hang.
 */
final class Stopwatch {
  /** A longer gap between two readings means that the runner itself was not running. */
  private static final long MAX_GAP_NANOS = 200_000_000;

  private final List<Path> statistics;
  private final long[] delayAtStart;
  private long lastReading = System.nanoTime();
  private long elapsed;

  /** Starts to watch the threads with these directories under {@code /proc}. */
  Stopwatch(List<String> threads) {
    statistics = threads.stream().map(thread -> Path.of(thread, "schedstat")).toList();
    delayAtStart = statistics.stream().mapToLong(Stopwatch::delay).toArray();
  }

  /** The time so far. It has to be read often. */
  Duration read() {
    long now = System.nanoTime();
    elapsed += Math.min(now - lastReading, MAX_GAP_NANOS);
    lastReading = now;
    long longestDelay = 0;
    for (int i = 0; i < delayAtStart.length; i++) {
      longestDelay = Math.max(longestDelay, delay(statistics.get(i)) - delayAtStart[i]);
    }
    return Duration.ofNanos(elapsed - longestDelay);
  }

  /** The second field of {@code schedstat}: nanoseconds spent waiting on a run queue. */
  private static long delay(Path file) {
    try {
      return Long.parseLong(Files.readString(file).split(" ", -1)[1]);
    } catch (IOException _) {
      // Not Linux, or the thread is gone.
      return 0;
    }
  }
}
