package io.github.mpitck.harness.worker;

import io.github.mpitck.harness.protocol.Command;
import io.github.mpitck.harness.protocol.Event;
import io.github.mpitck.harness.trace.Journal.Activity;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The ways in which a rank waits during a test: at a sync, or in a polling loop. */
final class Waits {
  /** Turns of a loop that go at full speed, before it starts to give up the processor. */
  private static final int BUSY_TURNS = 64;

  private static final long NAP_MICROS = 100;

  /** A large message may need a call for each of its fragments. */
  private static final int PROBES_PER_TURN = 8;

  private final Session session;
  private final Link link;

  Waits(Session session, Link link) {
    this.session = session;
    this.link = link;
  }

  /** Tells the runner that this rank is at the sync. */
  void arrive(boolean last, String text) {
    link.send(new Event.Arrived(last, text));
  }

  /** Waits for the other ranks, and returns the texts of all. */
  List<String> awaitRelease() {
    return awaitRelease(null, true).orElseThrow();
  }

  /** Waits for the other ranks until the deadline, if there is one. */
  Optional<List<String>> awaitRelease(@Nullable Deadline deadline, boolean probing) {
    Activity before = session.journal.activity();
    session.journal.setActivity(Activity.SYNC);
    try {
      do {
        for (int i = 0; probing && i < PROBES_PER_TURN; i++) {
          session.makeProgress();
        }
        Command command = link.commands().poll(NAP_MICROS, TimeUnit.MICROSECONDS);
        if (command instanceof Command.Release release) {
          session.journal.markProgress();
          return Optional.of(release.texts());
        } else if (command != null) {
          throw new Abandoned();
        }
      } while (!hasPassed(deadline));
      return Optional.empty();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Abandoned();
    } finally {
      session.journal.setActivity(before);
    }
  }

  /** Repeats a call until it is true or the deadline, if there is one, has passed. */
  boolean poll(BooleanSupplier call, @Nullable Deadline deadline) {
    session.journal.setPolling(true);
    try {
      return repeat(call, deadline);
    } finally {
      session.journal.setPolling(false);
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // The peer may need this core.
  private boolean repeat(BooleanSupplier call, @Nullable Deadline deadline) {
    for (long turn = 0; !call.getAsBoolean(); turn++) {
      if (link.commands().peek() instanceof Command.Abandon
          || Thread.currentThread().isInterrupted()) {
        throw new Abandoned();
      }
      if (hasPassed(deadline)) {
        return false;
      }
      if (turn > BUSY_TURNS) {
        Thread.yield();
      }
    }
    return true;
  }

  private boolean hasPassed(@Nullable Deadline deadline) {
    if (deadline == null) {
      return false;
    }
    // This wait ends by itself, so the runner need not call it a hang.
    session.journal.markProgress();
    return deadline.hasPassed();
  }
}
