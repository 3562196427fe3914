package io.github.mpitck.reference.transport;

import io.github.mpitck.reference.error.JobAborted;
import io.github.mpitck.reference.transport.Transport.Delivery;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A transport between processes of one JVM: a queue for each. */
public final class ThreadTransport implements Transport {
  /** A peer usually answers sooner than a sleeping thread can be woken. */
  private static final int YIELDS_BEFORE_SLEEP = 200;

  private final List<ThreadTransport> job;
  private final Deadlocks deadlocks;
  private final int address;
  private final Queue<Delivery> inbox = new ConcurrentLinkedQueue<>();
  private final AtomicLong activity = new AtomicLong();
  private final Queue<Thread> sleepers = new ConcurrentLinkedQueue<>();
  private volatile @Nullable String abortReason;

  private ThreadTransport(List<ThreadTransport> job, Deadlocks deadlocks, int address) {
    this.job = job;
    this.deadlocks = deadlocks;
    this.address = address;
  }

  /** Makes the transports of a job, by address. */
  public static List<Transport> connect(int size) {
    var job = new ArrayList<ThreadTransport>();
    var deadlocks = new Deadlocks(size, () -> job.forEach(ThreadTransport::wake));
    for (int address = 0; address < size; address++) {
      job.add(new ThreadTransport(job, deadlocks, address));
    }
    return List.copyOf(job);
  }

  @Override
  public int address() {
    return address;
  }

  @Override
  public int size() {
    return job.size();
  }

  @Override
  public void send(int to, Packet packet) {
    ThreadTransport peer = job.get(to);
    peer.inbox.add(new Delivery(address, packet));
    peer.wake();
  }

  @Override
  public @Nullable Delivery poll() {
    checkAlive();
    return inbox.poll();
  }

  @Override
  public long activity() {
    return activity.get();
  }

  @Override
  @SuppressWarnings("ThreadPriorityCheck") // Ranks may outnumber cores.
  public void awaitActivity(long seen, @Nullable Supplier<String> waitingFor) {
    for (int i = 0; i < YIELDS_BEFORE_SLEEP; i++) {
      if (activity.get() != seen) {
        return;
      }
      Thread.yield();
    }
    if (waitingFor != null) {
      deadlocks.block(address, () -> activity.get() == seen, waitingFor);
    }
    sleepers.add(Thread.currentThread());
    try {
      while (activity.get() == seen) {
        checkAlive();
        LockSupport.park(this);
      }
    } finally {
      sleepers.remove(Thread.currentThread());
    }
    if (waitingFor != null) {
      deadlocks.unblock(address);
    }
  }

  @Override
  public void wake() {
    activity.incrementAndGet();
    for (Thread sleeper : sleepers) {
      LockSupport.unpark(sleeper);
    }
  }

  @Override
  public void abort(String reason) {
    for (ThreadTransport peer : job) {
      peer.abortReason = reason;
      peer.wake();
    }
  }

  private void checkAlive() {
    String reason = abortReason;
    if (reason != null) {
      throw new JobAborted(reason);
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new JobAborted("the rank's thread was interrupted");
    }
  }
}
