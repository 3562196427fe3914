package io.github.mpitck.harness.run;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.harness.discovery.JobShape;
import io.github.mpitck.harness.job.Job;
import io.github.mpitck.harness.job.Launcher;
import io.github.mpitck.harness.protocol.Command;
import io.github.mpitck.harness.results.GateResult;
import io.github.mpitck.harness.results.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Keeps the one job that is running, knows how far it can be trusted, and leaves none behind. */
final class Jobs implements AutoCloseable {
  /** How long a launcher gets to exit by itself after its ranks have finalized. */
  private static final Duration EXIT_WAIT = Duration.ofSeconds(2);

  private final Launcher launcher;
  private final RunContext run;
  private final RunOptions options;
  private final List<CompletableFuture<?>> endings = new ArrayList<>();
  private final BiConsumer<JobShape, String> onBadEnd;
  private @Nullable Crew crew;
  private @Nullable JobShape shape;
  private boolean suspect;
  private boolean sawFailure;
  private boolean finalized;

  /** The consumer is told what went wrong as a job finalized. */
  Jobs(Launcher launcher, RunContext run, BiConsumer<JobShape, String> onBadEnd) {
    this.onBadEnd = onBadEnd;
    this.launcher = launcher;
    this.run = run;
    options = run.options();
  }

  /** A job of this shape: the running one, if it fits. */
  Crew with(JobShape needed) throws InterruptedException {
    JobShape wanted = needed.atLeast(options.threadLevel());
    if (crew != null && !wanted.equals(shape)) {
      finish();
    }
    if (crew == null) {
      shape = wanted;
      Job job = launcher.launch(wanted, options.seed());
      try {
        crew = Crew.assemble(job, wanted.ranks(), options.launchLimit());
        if (options.standard() != null) {
          crew.tellAll(new Command.JudgeBy(options.standard()));
        }
      } finally {
        if (crew == null) {
          endings.add(job.end());
        }
      }
    }
    return crew;
  }

  /** Whether any job has got as far as {@code MPI_Finalize}. */
  boolean hasFinalized() {
    return finalized;
  }

  /** Whether an earlier test may have damaged the job. */
  boolean isSuspect() {
    return suspect;
  }

  /** Notes that a test which was erroneous, failed or left early has run in the job. */
  void markSuspect(boolean failed) {
    suspect = true;
    sawFailure |= failed;
  }

  /** Ends the job if it has seen a failure, so that the next test's failures stand. */
  void discardIfFailed() {
    if (sawFailure) {
      discard();
    }
  }

  /** Ends the job without another word to the library. */
  void discard() {
    if (crew != null) {
      endings.add(crew.job.end());
    }
    crew = null;
    suspect = false;
    sawFailure = false;
  }

  /** Ends the job as a correct program would, unless it is suspect. */
  void finish() throws InterruptedException {
    if (crew != null && !suspect) {
      boolean mayHang = run.forecast().of(GateResult.FINALIZE).mayEndAs(Outcome.HANG);
      Optional<String> failure =
          crew.finish(mayHang ? run.precedents().briefTimeout() : options.timeout());
      finalized = true;
      failure.ifPresent(what -> onBadEnd.accept(requireNonNull(shape), what));
      if (failure.isEmpty()) {
        crew.job.exitStatus(EXIT_WAIT);
      }
    }
    discard();
  }

  @Override
  public void close() {
    discard();
    endings.forEach(CompletableFuture::join);
  }
}
