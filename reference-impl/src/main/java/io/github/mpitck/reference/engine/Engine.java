package io.github.mpitck.reference.engine;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.reference.error.JobAborted;
import io.github.mpitck.reference.policy.Personality;
import io.github.mpitck.reference.request.Operation;
import io.github.mpitck.reference.request.Outcome;
import io.github.mpitck.reference.transport.Packet;
import io.github.mpitck.reference.transport.Transport;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * A process's progress engine, which feeds the queues of its endpoints. All its state is guarded by
 * one lock, which a thread gives up only while it sleeps or polls a user's operation.
 */
public final class Engine {
  private static final int PENDING_SHOWN = 4;

  private final ReentrantLock lock = new ReentrantLock();
  private final Transport transport;
  private final Personality personality;
  private final DelayLine arrivals;
  private final Sender sender;
  private final EndpointPool endpoints;
  private final List<Task> tasks = new ArrayList<>();
  private boolean running;

  /** How many reasons there are why another thread may act while one call is blocked. */
  private int otherThreads;

  /** An engine on a transport. */
  public Engine(Transport transport, Personality personality, RandomGenerator random) {
    this.transport = transport;
    this.personality = personality;
    arrivals = new DelayLine(personality.maxDelay(), random);
    sender = new Sender(transport, personality);
    endpoints = new EndpointPool(transport, personality);
  }

  public Transport transport() {
    return transport;
  }

  public Personality personality() {
    return personality;
  }

  public Sender sender() {
    return sender;
  }

  public EndpointPool endpoints() {
    return endpoints;
  }

  /** Runs a call with the lock held. */
  public <T> T locked(Supplier<T> call) {
    lock.lock();
    try {
      return call.get();
    } finally {
      lock.unlock();
    }
  }

  /** Starts the progress thread, if the personality has one. */
  public void open(ThreadLevel level) {
    running = true;
    admitThreads(level == ThreadLevel.MULTIPLE || personality.strongProgress() ? 1 : 0);
    if (personality.strongProgress()) {
      Thread.ofPlatform().daemon().name("mpi-progress").start(this::progressUntilClosed);
    }
  }

  /** Counts a reason more, or fewer, why several threads may call. Then no wait is a deadlock. */
  public void admitThreads(int change) {
    otherThreads += change;
  }

  /** Ends the progress thread. */
  public void close() {
    running = false;
    transport.wake();
  }

  /** Handles what has arrived. */
  public void progress() {
    do {
      endpoints.postReceives();
      arrivals.poll(transport, this::handle);
    } while (advanceTasks());
  }

  /** Begins a task, and goes on with it in every later call that makes progress. */
  public void carryOn(Task task) {
    task.advance();
    if (!task.isOver()) {
      tasks.add(task);
    }
  }

  private boolean advanceTasks() {
    if (tasks.isEmpty()) {
      return false;
    }
    boolean advanced = false;
    for (Task task : List.copyOf(tasks)) {
      advanced |= task.advance();
    }
    tasks.removeIf(Task::isOver);
    if (advanced) {
      // Another thread may be waiting for one of them.
      transport.wake();
    }
    return advanced;
  }

  /** Makes progress until the condition holds. */
  public void progressUntil(BooleanSupplier done) {
    while (true) {
      long seen = transport.activity();
      progress();
      if (done.getAsBoolean()) {
        return;
      }
      if (arrivals.isEmpty()) {
        sleep(seen);
      }
    }
  }

  /** Makes progress until the operation has ended. */
  public Outcome await(Operation operation) {
    progressUntil(() -> operation.outcome() != null);
    return requireNonNull(operation.outcome());
  }

  /**
   * Alternates a step, taken without the lock, with progress until the condition holds. The step
   * may end the wait at any time, so the thread never sleeps and is never part of a deadlock.
   */
  @SuppressWarnings("ThreadPriorityCheck") // What the step waits for may need this core.
  public void spinUntil(BooleanSupplier done, Runnable step) {
    do {
      unlocked(
          () -> {
            step.run();
            Thread.yield();
          });
      progress();
    } while (!done.getAsBoolean());
  }

  /** Lets other threads into the library during something that may take long. */
  @SuppressWarnings("LockNotBeforeTry") // It restores the caller's holds.
  public void unlocked(Runnable slow) {
    // A callback that blocks holds the lock more than once.
    int holds = lock.getHoldCount();
    for (int i = 0; i < holds; i++) {
      lock.unlock();
    }
    try {
      slow.run();
    } finally {
      for (int i = 0; i < holds; i++) {
        lock.lock();
      }
    }
  }

  private void sleep(long seen) {
    boolean soleThread = otherThreads == 0;
    unlocked(() -> transport.awaitActivity(seen, soleThread ? this::pending : null));
  }

  private String pending() {
    List<String> pending =
        Stream.concat(
                endpoints.waiting().map(pattern -> "a receive for " + pattern),
                sender.waiting().stream())
            .limit(PENDING_SHOWN)
            .toList();
    return pending.isEmpty() ? "no send or receive pending" : String.join(" and ", pending);
  }

  private void handle(Packet packet) {
    switch (packet) {
      case Packet.Offer offer -> endpoints.targetOf(offer.send()).offered(offer);
      case Packet.Data(var send, var data) -> endpoints.targetOf(send).data(send, data);
      case Packet.Retract(var send) -> endpoints.targetOf(send).retract(send);
      case Packet.ClearToSend(var send) -> sender.clearToSend(send);
      case Packet.Retracted(var send, var granted) -> sender.retracted(send, granted);
    }
  }

  private void progressUntilClosed() {
    lock.lock();
    try {
      progressUntil(() -> !running);
    } catch (JobAborted _) {
      // The rank's own threads report why.
    } finally {
      lock.unlock();
    }
  }
}
