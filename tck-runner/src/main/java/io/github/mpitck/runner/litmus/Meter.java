package io.github.mpitck.runner.litmus;

import io.github.mpitck.conformance.fuzz.Fuzzer;
import io.github.mpitck.runner.report.Text;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/** Keeps a search within its budget, and says now and then how far it has come. */
public final class Meter {
  private static final Duration INTERVAL = Duration.ofSeconds(5);

  private final Fuzzer fuzzer;
  private final PrintWriter out;
  private final Duration time;
  private final long programs;
  private final long start = System.nanoTime();
  private Duration nextReport = INTERVAL;

  /** Starts the clock on a budget of time and of programs. */
  public Meter(Fuzzer fuzzer, PrintWriter out, Duration time, long programs) {
    this.fuzzer = fuzzer;
    this.out = out;
    this.time = time;
    this.programs = programs;
  }

  /** Whether the search has to stop. */
  public boolean isSpent() {
    Duration elapsed = elapsed();
    if (elapsed.compareTo(time) >= 0 || fuzzer.programs() >= programs) {
      return true;
    }
    if (elapsed.compareTo(nextReport) >= 0) {
      nextReport = elapsed.plus(INTERVAL);
      out.println("%4d of %d s: %s".formatted(elapsed.toSeconds(), time.toSeconds(), counts()));
    }
    return false;
  }

  /** Prints what the whole search has done. */
  public void printTotals() {
    out.println(String.format(Locale.ROOT, "In %.1f s: %s", elapsed().toMillis() / 1e3, counts()));
  }

  private String counts() {
    return "%s (%d a second) and %s"
        .formatted(
            Text.count(fuzzer.programs(), "program"),
            fuzzer.programs() * 1000 / Math.max(1, elapsed().toMillis()),
            Text.count(fuzzer.types(), "datatype"));
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - start);
  }
}
