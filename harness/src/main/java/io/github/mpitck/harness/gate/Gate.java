package io.github.mpitck.harness.gate;

import io.github.mpitck.harness.discovery.Suite;
import io.github.mpitck.harness.plan.TestPlan;
import io.github.mpitck.harness.results.Results;
import io.github.mpitck.harness.run.Forecast;
import io.github.mpitck.harness.run.Forecast.Purpose;
import io.github.mpitck.harness.run.Provenance;
import io.github.mpitck.harness.run.TestExecutor;
import io.github.mpitck.spi.AdapterException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;

/** Runs tests against a file of known violations. {@link Results#anyUnexpected} is its answer. */
public final class Gate {
  /** How often an update repeats the sweeps that failed. */
  private static final int ROUNDS = 4;

  /** What a run does with the file. */
  public enum Mode {
    /** Compares with it. Of many tests that hang or crash alike, one stands for the rest. */
    CHECK(Purpose.GATE),
    /** Compares with it, and runs every test that is expected to hang or crash. */
    CHECK_EXHAUSTIVELY(Purpose.EXHAUSTIVE_GATE),
    /** Compares with it, and then creates or rewrites it. */
    UPDATE(Purpose.SURVEY);

    private final Purpose purpose;

    Mode(Purpose purpose) {
      this.purpose = purpose;
    }
  }

  private final Path file;
  private final Mode mode;
  private final List<Entry> entries;
  private final TestIndex index;
  private final Expectations expectations;

  private Gate(Path file, Mode mode, List<Entry> entries, TestIndex index) {
    this.file = file;
    this.mode = mode;
    this.entries = entries;
    this.index = index;
    expectations = new Expectations(entries, index);
  }

  /** Reads a file about the tests of a whole suite, however few of them will run. */
  public static Gate open(Path file, Suite suite, Mode mode) throws BadExpectationsException {
    List<Entry> entries = ExpectationReader.read(file, mode == Mode.UPDATE).entries();
    if (mode == Mode.UPDATE) {
      requireWritable(file);
    }
    return new Gate(file, mode, entries, new TestIndex(suite));
  }

  private static void requireWritable(Path file) throws BadExpectationsException {
    Path directory = Objects.requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(directory)) {
      throw new BadExpectationsException(file, "there is no directory " + directory);
    } else if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new BadExpectationsException(file, "only a regular file can be rewritten");
    } else if (!Files.isWritable(directory) || (Files.exists(file) && !Files.isWritable(file))) {
      throw new BadExpectationsException(file, "it cannot be written");
    }
  }

  /** What the file says will happen, for a caller that drives the executor itself. */
  public Forecast forecast() {
    return expectations.forecast(mode.purpose);
  }

  /** Gives the rule, which may be empty, and the test of each failure that the file expects. */
  public void forEachFailure(BiConsumer<String, String> action) {
    for (Entry entry : entries) {
      if (entry.fault().outcome().isFailure()) {
        index.matching(entry).forEach(test -> action.accept(entry.fault().rule(), test));
      }
    }
  }

  /** The results with their comparison added. The file is left as it is. */
  public Results compare(Results results) {
    return results.gated(
        expectations.compare(results, file.toString(), false), 0, results.stopped());
  }

  /**
   * Runs the tests and compares them with the file. A run that is cut short or tests nothing
   * updates nothing, and nor does one that cannot write the file, which its results then say.
   */
  public Results run(TestExecutor executor, TestPlan plan, Provenance provenance)
      throws InterruptedException {
    Results results = executor.run(plan, forecast(), provenance);
    if (mode != Mode.UPDATE
        || !results.stopped().isEmpty()
        || results.tests().stream().noneMatch(test -> test.outcome().hasRun())) {
      return compare(results);
    }
    long start = System.nanoTime();
    var seen = new Sightings();
    seen.add(results);
    String stopped = repeat(executor, plan, seen);
    if (stopped.isEmpty()) {
      stopped = rewrite(seen);
    }
    return results.gated(
        expectations.compare(results, file.toString(), stopped.isEmpty()),
        (System.nanoTime() - start) / 1_000_000,
        stopped);
  }

  /**
   * Rehearses the gate, whose jobs and order differ from the survey's, and goes on with the sweeps
   * that fail, to find what comes and goes. Returns why it had to stop, or nothing.
   */
  private String repeat(TestExecutor executor, TestPlan plan, Sightings seen) {
    for (int round = 1; round <= ROUNDS; round++) {
      List<Entry> known = Revision.of(entries, index, seen);
      Set<String> failing = seen.failingSweeps();
      if (failing.isEmpty() && (round > 1 || known.isEmpty())) {
        break;
      }
      TestPlan part =
          round == 1
              ? plan
              : TestPlan.of(
                  plan.tests().stream()
                      .filter(test -> failing.contains(test.sweep().id()))
                      .toList(),
                  List.copyOf(failing));
      try {
        Results again =
            executor.repeat(round, part, new Expectations(known, index).forecast(Purpose.GATE));
        if (!again.stopped().isEmpty()) {
          return again.stopped();
        }
        seen.add(again);
      } catch (InterruptedException _) {
        return TestExecutor.INTERRUPTED;
      } catch (AdapterException e) {
        return "a job could not be started: " + e.getMessage();
      }
    }
    return "";
  }

  /** Reads the file again, since a person or another shard may have changed it during the run. */
  private String rewrite(Sightings seen) {
    try {
      ExpectationFile now = ExpectationReader.read(file, true);
      new ExpectationFile(now.header(), Revision.of(now.entries(), index, seen)).write(file);
      return "";
    } catch (IOException e) {
      return "the file was not updated: " + e.getMessage();
    }
  }
}
