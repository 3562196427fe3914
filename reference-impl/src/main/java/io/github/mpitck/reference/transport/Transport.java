package io.github.mpitck.reference.transport;

import io.github.mpitck.reference.error.JobAborted;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One process's connection to all others. Packets from one sender arrive in order. */
public interface Transport {
  /** A packet and the process that sent it. */
  record Delivery(int sender, Packet packet) {}

  /** This process's number in the job. */
  int address();

  /** The number of processes in the job. */
  int size();

  /** Sends a packet without waiting. */
  void send(int address, Packet packet);

  /** The next packet that has arrived, if any. */
  @Nullable Delivery poll();

  /** Counts arrivals and calls of {@link #wake}. */
  long activity();

  /**
   * Sleeps until {@link #activity} is no longer the given value.
   *
   * @param waitingFor what the process waits for, if only another process can end the wait
   * @throws io.github.mpitck.reference.error.MpiError if every process waits so, which is a
   *     deadlock
   */
  void awaitActivity(long seen, @Nullable Supplier<String> waitingFor);

  /** Wakes the threads that sleep in {@link #awaitActivity}. */
  void wake();

  /** Ends the job: from now on every process throws {@link JobAborted}. */
  void abort(String reason);
}
