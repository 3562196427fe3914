package io.github.mpitck.harness.worker;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.UnsupportedException;
import io.github.mpitck.harness.discovery.Hosting;
import io.github.mpitck.harness.discovery.Sweep;
import io.github.mpitck.harness.memory.Guarded;
import io.github.mpitck.harness.protocol.Command;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.protocol.Event.Ending;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Measurement;
import io.github.mpitck.harness.test.NotApplicable;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.trace.Journal;
import io.github.mpitck.harness.trace.Journal.Activity;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** One rank's run of one test, from its set-up to its clean-up. */
final class RunningRank implements Rank {
  /** Long enough for a peer that is not blocked to show it. Nothing fails because it passes. */
  private static final Duration MOMENT = Duration.ofMillis(5);

  private static final Duration QUIET = Duration.ofMillis(100);
  private static final String FAILED = "failed;";
  private static final String CLEANS_UP = "cleans up;";

  private final Session session;
  private final Link link;
  private final Command.Run run;
  private final Sweep sweep;
  private final Waits waits;
  private final Checks checks;
  private final RandomGenerator random;
  private final List<Guarded> buffers = new ArrayList<>();
  private final Deque<Runnable> cleanUps = new ArrayDeque<>();
  private Comm comm = Comm.WORLD;
  private int rank;
  private boolean attached;

  RunningRank(Session session, Link link, Command.Run run, Sweep sweep) {
    this.session = session;
    this.link = link;
    this.run = run;
    this.sweep = sweep;
    rank = session.ready.rank();
    waits = new Waits(session, link);
    checks = new Checks(sweep, session.journal, link);
    random = new SplittableRandom(run.seed());
  }

  /** Runs the test, and says how it ended. */
  Event.Done execute() {
    boolean clean = false;
    try {
      session.tracer.restart();
      if (session.ready.provided().compareTo(sweep.threads()) < 0) {
        throw new NotApplicable("the library does not provide " + sweep.threads().cName());
      }
      session.journal.setActivity(Activity.HARNESS);
      if (session.duplicates) {
        comm = mpi().commDup(Comm.WORLD);
      }
      if (session.hosting == Hosting.THREADS_WITHIN) {
        // Threads may have other ranks in a duplicate.
        rank = mpi().commRank(comm);
      }
      session.journal.setActivity(Activity.TEST);
      sweep.invoke(run.index(), this);
      session.journal.setActivity(Activity.HARNESS);
      clean = cleanUp();
      Optional<String> breach = buffers.stream().flatMap(b -> b.breach().stream()).findFirst();
      return breach.isPresent() && !checks.anyFailed()
          ? done(Ending.ERROR, breach.get())
          : done(Ending.FINISHED, "");
    } catch (Abandoned e) {
      return done(Ending.ABANDONED, "");
    } catch (UnsupportedException e) {
      return done(Ending.UNSUPPORTED, String.valueOf(e.getMessage()));
    } catch (NotApplicable e) {
      return done(Ending.NOT_APPLICABLE, String.valueOf(e.getMessage()));
    } catch (Throwable e) {
      return done(Ending.ERROR, Checks.describe(e) + " at " + checks.where(e));
    } finally {
      if (clean) {
        session.slabs.recycle();
      } else {
        session.slabs.retire();
      }
      session.journal.setActivity(Activity.IDLE);
    }
  }

  /**
   * Tells whether every rank passed, so that the library has no business with the test's memory.
   */
  private boolean cleanUp() {
    waits.arrive(true, (checks.anyFailed() ? FAILED : "") + (cleanUps.isEmpty() ? "" : CLEANS_UP));
    String states = String.join("", waits.awaitRelease());
    boolean passed = !states.contains(FAILED);
    if (states.contains(CLEANS_UP)) {
      cleanUps.forEach(RunningRank::runIfSupported);
      // A clean-up such as MPI_Buffer_detach may need the other ranks to make progress.
      waits.arrive(true, "");
      waits.awaitRelease();
    }
    // A failed test may have left messages, which a later communicator with its context would get.
    if (passed && session.duplicates) {
      mpi().commFree(comm);
    }
    return passed;
  }

  /** What an implementation cannot free is no reason to withhold the test's result. */
  private static void runIfSupported(Runnable cleanUp) {
    try {
      cleanUp.run();
    } catch (UnsupportedException _) {
      // It stays allocated until the job ends.
    }
  }

  private Event.Done done(Ending ending, String message) {
    return new Event.Done(ending, message, checks.checked());
  }

  @Override
  public Mpi mpi() {
    return session.traced;
  }

  @Override
  public Comm comm() {
    return comm;
  }

  @Override
  public int rank() {
    return rank;
  }

  @Override
  public int size() {
    return session.ready.size();
  }

  @Override
  public RandomGenerator random() {
    return random;
  }

  @Override
  public <T> boolean check(String rule, Supplier<T> actual, Expectation<? super T> expectation) {
    return checks.judge(rule, () -> expectation.mismatch(actual.get()));
  }

  @Override
  public void observe(String rule, Supplier<String> outcome) {
    check(rule, () -> link.send(new Event.Observed(rule, outcome.get())));
  }

  @Override
  public void measure(String rule, Supplier<Measurement> measurement) {
    check(rule, () -> link.send(new Event.Measured(rule, measurement.get())));
  }

  @Override
  public String share(int from, String text) {
    return String.join("", exchange(from == rank ? text : ""));
  }

  @Override
  public List<String> exchange(String text) {
    arrive(text);
    return waits.awaitRelease();
  }

  @Override
  public boolean syncQuietly() {
    return syncWithin(QUIET, false, () -> {});
  }

  @Override
  public boolean syncOrRescue(Runnable rescue) {
    boolean came = syncWithin(patience(), true, rescue);
    if (!came) {
      checks.markOverdue();
    }
    return came;
  }

  @Override
  public boolean syncAfterReleasing(Runnable release) {
    return !syncWithin(MOMENT, true, release);
  }

  private boolean syncWithin(Duration limit, boolean probing, Runnable otherwise) {
    arrive("");
    if (waits.awaitRelease(new Deadline(limit), probing).isPresent()) {
      return true;
    }
    session.journal.addCall(Journal.GAVE_UP);
    try {
      otherwise.run();
    } finally {
      // Even after an error, which the check catches: the release must not meet the next sync.
      if (!Thread.currentThread().isInterrupted()) {
        session.journal.addCall("sync");
        waits.awaitRelease();
      }
    }
    return false;
  }

  private void arrive(String text) {
    session.journal.addCall("sync");
    waits.arrive(false, text);
  }

  @Override
  public void poll(BooleanSupplier call) {
    waits.poll(call, null);
  }

  @Override
  public boolean eventually(BooleanSupplier call) {
    boolean came = waits.poll(call, new Deadline(patience()));
    if (!came) {
      checks.markOverdue();
    }
    return came;
  }

  private Duration patience() {
    return run.overdue().contains(checks.stake()) ? run.brief() : run.patience();
  }

  @Override
  public Guarded guarded(long bytes) {
    Guarded buffer = Guarded.take(session.slabs, bytes);
    buffers.add(buffer);
    return buffer;
  }

  @Override
  public void attachBuffer() {
    if (!attached) {
      MemorySegment buffer = session.sendBuffer();
      mpi().bufferAttach(buffer, (int) buffer.byteSize());
      attached = true;
      // Last of all, since a library may hold space for a persistent request until it is freed.
      cleanUps.addLast(() -> mpi().bufferDetach(new PointerRef()));
    }
  }

  @Override
  public void afterTest(Runnable cleanUp) {
    cleanUps.addFirst(cleanUp);
  }
}
