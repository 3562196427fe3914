package io.github.mpitck.harness.run;

import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.harness.job.Job;
import io.github.mpitck.harness.job.Launcher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Keeps the one job that is running, knows how far it can be trusted, and leaves none behind. */
final class Jobs implements AutoCloseable {
  /** How long a launcher gets to exit by itself after its ranks have finalized. */
  private static final Duration EXIT_WAIT = Duration.ofSeconds(2);

  private final Launcher launcher;
  private final RunOptions options;
  private final List<CompletableFuture<?>> endings = new ArrayList<>();
  private final List<String> failures = new ArrayList<>();
  private @Nullable Crew crew;
  private ThreadLevel level = ThreadLevel.SINGLE;
  private boolean suspect;
  private boolean sawFailure;

  Jobs(Launcher launcher, RunOptions options) {
    this.launcher = launcher;
    this.options = options;
  }

  /** A job of this size with at least this thread level asked for: the running one, if it fits. */
  Crew with(int ranks, ThreadLevel needed) throws InterruptedException {
    ThreadLevel wanted = Collections.max(List.of(needed, options.threadLevel()));
    if (crew != null && (crew.size() != ranks || level != wanted)) {
      finish();
    }
    if (crew == null) {
      level = wanted;
      Job job = launcher.launch(ranks, level, options.seed());
      try {
        crew = Crew.assemble(job, ranks, options.launchLimit());
      } finally {
        if (crew == null) {
          endings.add(job.end());
        }
      }
    }
    return crew;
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
      Optional<String> failure = crew.finish(options.timeout());
      failure.ifPresent(failures::add);
      if (failure.isEmpty()) {
        crew.job.exitStatus(EXIT_WAIT);
      }
    }
    discard();
  }

  /** What went wrong as jobs finalized. */
  List<String> failures() {
    return failures.stream().distinct().toList();
  }

  @Override
  public void close() {
    discard();
    endings.forEach(CompletableFuture::join);
  }
}
