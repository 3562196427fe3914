package io.github.mpitck.harness.test;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Message;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.memory.Guarded;
import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.variant.Arrival;
import io.github.mpitck.harness.variant.Probe;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** One rank's view of the test that is running. */
public interface Rank {
  /** The library under test. */
  Mpi mpi();

  /** A communicator of all the ranks that no other test has used. Errors on it return. */
  Comm comm();

  /** This rank's number in {@link #comm}. */
  int rank();

  /** The number of ranks. */
  int size();

  /** Whether this is the rank with that number. */
  default boolean is(int rank) {
    return rank() == rank;
  }

  /** Random numbers that depend on the run's seed and the test, and are the same on every rank. */
  RandomGenerator random();

  /** One of the choices, by {@link #random}. */
  default <T> T anyOf(List<T> choices) {
    return choices.get(random().nextInt(choices.size()));
  }

  // Checks

  /**
   * Checks a rule: the value must meet the expectation. An error from MPI, a hang or a crash on the
   * way is charged to the rule too. A failure is recorded and the test goes on, so that the other
   * ranks are not stranded.
   *
   * @return whether the check passed
   */
  <T> boolean check(String rule, Supplier<T> actual, Expectation<? super T> expectation);

  /** Checks a rule that asks only that the calls return, and without an error. */
  default boolean check(String rule, Runnable calls) {
    return check(
        rule,
        () -> {
          calls.run();
          return true;
        },
        _ -> Optional.empty());
  }

  /** Records which way the library went on an allowed or disputed rule. */
  void observe(String rule, Supplier<String> outcome);

  /** Records times for a disputed rule. A rank that keeps no figures records only the fact. */
  default void measure(String rule, Supplier<Measurement> measurement) {
    observe(
        rule,
        () -> {
          Measurement _ = measurement.get();
          return Measurement.OUTCOME;
        });
  }

  // Order

  /**
   * Waits until every rank has called it, without a message through the library. Meanwhile it
   * probes a private communicator, because the standard promises only weak progress (§2.9). It does
   * not prove that a message has arrived; only a probe for that message does.
   */
  default void sync() {
    share(0, "");
  }

  /** A {@link #sync} that gives every rank the text of one. */
  String share(int from, String text);

  /** A {@link #sync} that gives every rank the texts of all, by rank. */
  default List<String> exchange(String text) {
    return IntStream.range(0, size()).mapToObj(from -> share(from, text)).toList();
  }

  /** A {@link #sync} that gives every rank the flag of one. */
  default boolean share(int from, boolean flag) {
    return Boolean.parseBoolean(share(from, Boolean.toString(flag)));
  }

  /**
   * A {@link #sync} that leaves the library alone for a moment before it starts to probe.
   *
   * @return whether the other ranks came within that moment
   */
  boolean syncQuietly();

  /**
   * A {@link #sync} for a peer that should come, but may be stuck. After a long wait this rank runs
   * the rescue that frees it, which saves the job.
   *
   * @return whether the peer came without being rescued
   */
  boolean syncOrRescue(Runnable rescue);

  /**
   * A {@link #sync} for a peer that should be blocked until this rank acts. After a moment this
   * rank acts.
   *
   * @return whether the peer was still blocked then
   */
  boolean syncAfterReleasing(Runnable release);

  /** Repeats a call until it is true. If it never is, the test hangs. */
  void poll(BooleanSupplier call);

  /** Repeats a call until it is true or a long wait is over, and tells which. */
  boolean eventually(BooleanSupplier call);

  /**
   * Runs calls on a new thread, for a test that asks for {@code MPI_THREAD_MULTIPLE}. They make no
   * checks and no syncs. The result waits for the thread, and throws what it threw.
   */
  default Runnable inAnotherThread(Runnable calls) {
    var done = CompletableFuture.runAsync(calls, task -> Thread.ofPlatform().daemon().start(task));
    return () -> {
      poll(done::isDone);
      if (done.isCompletedExceptionally() && done.exceptionNow() instanceof RuntimeException e) {
        throw e;
      }
      done.join();
    };
  }

  // Memory

  /** A buffer with guards, which are inspected when the test ends. Its contents are undefined. */
  Guarded guarded(long bytes);

  /** A guarded buffer that is full of poison. */
  default MemorySegment poisoned(long bytes) {
    return guarded(bytes).memory().fill(Payload.POISON);
  }

  /** A status that holds junk. */
  default Status status() {
    return mpi().newStatus();
  }

  /** Attaches a large buffer for buffered sends until the test ends, unless it already has. */
  void attachBuffer();

  /** Runs a clean-up once every rank has finished the test. The last one added runs first. */
  void afterTest(Runnable cleanUp);

  // Traffic

  /** Describes a send of the message with a number. */
  default Send send(int id, int bytes, int dest, int tag) {
    return new Send(this, id, bytes, dest, tag);
  }

  /** Describes a receive with room for a number of bytes. */
  default Receive receive(int bytes, int source, int tag) {
    return new Receive(this, bytes, source, tag);
  }

  /** Probes, again and again if the probe does not wait, until there is a message. */
  default Probed probe(Probe call, int source, int tag, Comm comm) {
    var probed = new Probed(mpi(), status(), new Message());
    poll(() -> call.call(mpi(), source, tag, comm, probed.message(), probed.status()));
    return probed;
  }

  /** The same on the test's communicator. */
  default Probed probe(Probe call, int source, int tag) {
    return probe(call, source, tag, comm());
  }

  /** Waits until a message is in the unexpected queue. */
  default void awaitArrival(int source, int tag) {
    probe(Probe.PROBE, source, tag);
  }

  /**
   * Runs a send on rank 1 and the calls that receive it on rank 0, which may block. Both ranks call
   * it. Either the message is waiting, or the receiver gets a moment's start.
   */
  default void meet(Arrival order, Send send, Runnable receiving) {
    if (is(0) && order == Arrival.MESSAGE_FIRST) {
      awaitArrival(1, send.tag());
      receiving.run();
    } else if (is(0)) {
      receiving.run();
      sync();
    } else if (order == Arrival.MESSAGE_FIRST || !syncAfterReleasing(send::run)) {
      send.run();
    }
  }

  /** Commits a derived type, which is freed when the test ends. */
  default Datatype committed(Datatype type) {
    mpi().typeCommit(type);
    afterTest(() -> mpi().typeFree(type));
    return type;
  }

  /** A communicator that is freed when the test ends. */
  default Comm freedAfterTest(Comm comm) {
    afterTest(() -> mpi().commFree(comm));
    return comm;
  }
}
