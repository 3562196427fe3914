package io.github.mpitck.runner;

import io.github.mpitck.conformance.ConformanceSuite;
import io.github.mpitck.conformance.fuzz.Finding;
import io.github.mpitck.conformance.fuzz.Fuzzer;
import io.github.mpitck.conformance.fuzz.Steering;
import io.github.mpitck.harness.gate.BadExpectationsException;
import io.github.mpitck.harness.gate.Gate;
import io.github.mpitck.harness.run.Dialogue;
import io.github.mpitck.harness.test.NotApplicable;
import io.github.mpitck.runner.litmus.FindingFiles;
import io.github.mpitck.runner.litmus.Meter;
import io.github.mpitck.runner.report.Text;
import io.github.mpitck.spi.AdapterException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code mpi-tck fuzz}. */
@Command(
    name = "fuzz",
    description =
        "Runs random programs and datatypes on an implementation until one disagrees with the"
            + " models, then shrinks and saves it.",
    footerHeading = Main.EXAMPLES,
    footer = {
      "  mpi-tck fuzz --time 10",
      "  mpi-tck fuzz --mpi /usr/bin/mpiexec.mpich --expect known.yaml --time 300",
      "",
      "Exit status: 0 nothing failed; 1 something failed;",
      "2 bad command line or input file; 3 could not run, or was interrupted."
    })
final class FuzzCommand implements Callable<Integer> {
  private static final int LARGEST_JOB = 4;

  @Spec private CommandSpec spec;
  @Mixin private TrialOptions trial = new TrialOptions();

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      converter = Converters.Seconds.class,
      description = "How long to search, and how long at most to shrink. Default: 30.")
  private Duration time = Duration.ofSeconds(30);

  @Option(names = "--programs", paramLabel = "N", description = "Stop sooner, after N programs.")
  private long programs = Long.MAX_VALUE;

  @Option(
      names = "--expect",
      paramLabel = "FILE",
      description = "An expectation file, whose faults are to be steered around.")
  private @Nullable Path expect;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where a failure is saved. Default: ${DEFAULT-VALUE}.")
  private Path out = Path.of("mpi-tck-results");

  @Override
  public Integer call() throws InterruptedException, IOException {
    if (programs < 1) {
      throw new BadInputException("--programs must be 1 or more");
    }
    PrintWriter terminal = spec.commandLine().getOut();
    Steering steering = steering();
    try (var _ = new Interruption();
        Dialogue ranks = trial.connect(LARGEST_JOB)) {
      OutDirectory.prepare(out);
      List<String> omitted = steering.omissions();
      if (!omitted.isEmpty()) {
        terminal.println(Text.wrap("Steering around: ", String.join(", ", omitted)));
      }
      var fuzzer = new Fuzzer(ranks, steering, trial.seed, trial.implementation.isReference());
      var meter = new Meter(fuzzer, terminal, time, programs);
      Optional<Finding> found;
      try {
        found = fuzzer.search(meter::isSpent);
      } catch (InterruptedException _) {
        meter.printTotals();
        terminal.println("Interrupted.");
        return ExitStatus.COULD_NOT_RUN;
      }
      meter.printTotals();
      List<String> lacking = new ArrayList<>(steering.omissions());
      lacking.removeAll(omitted);
      if (!lacking.isEmpty()) {
        terminal.println(
            Text.wrap("Left out for want of a procedure: ", String.join(", ", lacking)));
      }
      if (found.isEmpty()) {
        terminal.println(
            fuzzer.programs() > 0 ? "Nothing failed." : "There was no time for a program.");
        return fuzzer.programs() > 0 ? ExitStatus.OK : ExitStatus.COULD_NOT_RUN;
      }
      report(fuzzer, found.get(), terminal);
      return ExitStatus.FAILED;
    } catch (NotApplicable lacking) {
      throw new AdapterException("no program can be run there: " + lacking.getMessage());
    }
  }

  private Steering steering() {
    var steering = new Steering();
    if (expect != null) {
      try {
        Gate.open(expect, ConformanceSuite.load(), Gate.Mode.CHECK)
            .forEachFailure(steering::avoidFault);
      } catch (BadExpectationsException e) {
        throw new BadInputException(e.getMessage());
      }
    }
    return steering;
  }

  /** It is saved at once, so that an interruption of the shrinking loses nothing. */
  private void report(Fuzzer fuzzer, Finding found, PrintWriter terminal)
      throws IOException, InterruptedException {
    var files = new FindingFiles(out, trial.seed, Reproducers.onTheReference());
    files.save(found);
    Finding smallest = found;
    if (found.isRepeatable()) {
      terminal.println("Something failed. Shrinking it.");
      long end = System.nanoTime() + time.toNanos();
      try {
        smallest = fuzzer.shrink(found, () -> System.nanoTime() - end > 0);
      } catch (InterruptedException _) {
        terminal.println("Interrupted.");
      }
    }
    terminal.println();
    terminal.println(files.text(smallest));
    files.save(smallest).forEach(file -> terminal.println("Saved: " + file));
  }
}
