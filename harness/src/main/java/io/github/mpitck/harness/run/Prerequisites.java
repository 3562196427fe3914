package io.github.mpitck.harness.run;

import io.github.mpitck.api.UnsupportedException;
import io.github.mpitck.harness.discovery.Hosting;
import io.github.mpitck.harness.discovery.TestCase;
import io.github.mpitck.harness.job.Launcher;
import io.github.mpitck.harness.protocol.Command;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Says which procedures a test needs that the implementation lacks, by rehearsing the test on an
 * understudy. Finding out by running it would name only the first, and would cost a job whenever
 * that left a peer waiting.
 */
final class Prerequisites implements AutoCloseable {
  /** Only with this can an erroneous call be asked to return. */
  private static final String ERROR_HANDLERS = "MPI_Comm_set_errhandler";

  private final Yardstick yardstick;
  private final RunContext run;
  private final @Nullable Jobs understudy;

  Prerequisites(Launcher launcher, Yardstick yardstick, RunOptions options) {
    this.yardstick = yardstick;
    var judgedAlike =
        new RunOptions(
            options.seed(),
            options.timeout(),
            options.threadLevel(),
            false,
            yardstick.version(),
            1);
    run = new RunContext(judgedAlike, List.of(), Forecast.NONE, new RunListener() {});
    understudy =
        launcher
            .understudy()
            .filter(_ -> !yardstick.lacks().isEmpty())
            .map(other -> new Jobs(other, run, (_, _) -> {}))
            .orElse(null);
  }

  /** Why the test is unsupported, if it is sure to be. */
  Optional<String> unmet(TestCase test) throws InterruptedException {
    if (understudy == null) {
      return Optional.empty();
    }
    Set<String> needed = rehearse(understudy, test);
    if (test.sweep().erroneous()) {
      needed.add(ERROR_HANDLERS);
    }
    needed.retainAll(yardstick.lacks());
    return needed.isEmpty() ? Optional.empty() : Optional.of(UnsupportedException.describe(needed));
  }

  private Set<String> rehearse(Jobs jobs, TestCase test) throws InterruptedException {
    Crew crew = jobs.with(test.sweep().shape());
    Transcript transcript = new Attempt(yardstick.catalogue(), crew, run, Prospect.CLEAN).run(test);
    var called = new TreeSet<String>();
    if (transcript.survived) {
      for (int rank = 0; rank < crew.size(); rank++) {
        called.addAll(
            crew.askForProcedures(rank, new Command.ListCalled(), run.options().launchLimit()));
      }
    }
    if (!transcript.ranToItsEnd()
        || test.sweep().erroneous()
        || test.sweep().shape().hosting() == Hosting.PRISTINE) {
      jobs.discard();
    }
    return called;
  }

  @Override
  public void close() {
    if (understudy != null) {
      understudy.close();
    }
  }
}
