package io.github.mpitck.runner.report;

import io.github.mpitck.api.MpiVersion;
import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.results.Implementation;
import io.github.mpitck.harness.results.TestResult;
import io.github.mpitck.harness.run.RunListener;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Set;

/** Shows a run as it goes: one line that is rewritten on a terminal, and plain lines otherwise. */
public final class Progress implements RunListener {
  private static final String ERASE_LINE = "\r\033[K";
  private static final int LINE_WIDTH = 79;
  private static final long REDRAW_NANOS = 50_000_000;
  private static final long PLAIN_LINE_NANOS = 2_000_000_000L;

  private final PrintWriter out;
  private final boolean terminal;
  private final Set<String> announced = new HashSet<>();
  private String sweep = "";
  private int total;
  private int done;
  private int adverse;
  private long lastShown = System.nanoTime();

  /** Shows progress on a stream, which may be a terminal. */
  public Progress(PrintWriter out, boolean terminal) {
    this.out = out;
    this.terminal = terminal;
  }

  @Override
  public void started(Implementation implementation, MpiVersion standard, int tests) {
    total = tests;
    out.println(
        Text.printable(
            "Judging %s, which claims %s%s: %s"
                .formatted(
                    (implementation.name() + " " + implementation.version()).strip(),
                    implementation.mpiVersion().equals(Implementation.NO_CLAIM)
                        ? "no version"
                        : "MPI " + implementation.mpiVersion(),
                    standard.toString().equals(implementation.mpiVersion())
                        ? ""
                        : ", by MPI " + standard,
                    Text.count(tests, "test"))));
  }

  @Override
  public void running(TestCase test) {
    boolean newSweep = !sweep.equals(test.sweep().id());
    boolean newArea = announced.add(test.sweep().area());
    sweep = test.sweep().id();
    long since = System.nanoTime() - lastShown;
    if (terminal ? newSweep || since > REDRAW_NANOS : newArea || since > PLAIN_LINE_NANOS) {
      lastShown = System.nanoTime();
      String line =
          "[%d/%d%s] %s"
              .formatted(done, total, adverse == 0 ? "" : ", " + adverse + " failed", sweep);
      out.print(
          terminal
              ? ERASE_LINE + line.substring(0, Math.min(line.length(), LINE_WIDTH))
              : line + "\n");
      out.flush();
    }
  }

  @Override
  public void finished(TestResult result, boolean news) {
    done++;
    if (news) {
      adverse++;
      // One line for each sweep and outcome; the summary has the rest.
      if (!Unlocks.explains(result)
          && announced.add(result.id().replaceFirst("/[^/]*=.*", "") + " " + result.outcome())) {
        clear();
        out.println(result.outcome() + ": " + result.id());
      }
    }
  }

  @Override
  public void repeating(int round) {
    clear();
    out.println("Repeating tests, to learn which failures come and go: round " + round);
  }

  /** Takes the progress line off the terminal. */
  public void clear() {
    if (terminal) {
      out.print(ERASE_LINE);
      out.flush();
    }
  }
}
