package io.github.mpitck.harness.test;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.memory.Guarded;
import io.github.mpitck.harness.variant.Completion;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One send or receive. Describing it calls nothing and costs nothing, so every rank of a test may
 * describe it and leave it to one to start.
 *
 * @param <T> the subclass, which its methods return for chaining
 */
public abstract sealed class Transfer<T extends Transfer<T>> implements Completed
    permits Send, Receive {
  private static final int TRIES = 40;

  final Rank me;
  private final int bytes;
  final int peer;
  final int tag;
  Comm comm;
  Datatype type = Datatype.BYTE;
  int count;
  boolean wide;

  private final Request request = new Request();
  private boolean persistent;
  private boolean begun;
  private boolean active;
  private @Nullable Guarded buffer;
  private @Nullable Status status;

  Transfer(Rank me, int bytes, int peer, int tag) {
    this.me = me;
    this.bytes = bytes;
    this.peer = peer;
    this.tag = tag;
    comm = me.comm();
    count = bytes;
  }

  abstract T self();

  /** Puts in the buffer what it holds before the call. */
  abstract void prepare(MemorySegment memory);

  /** Makes the call that starts it, or creates it if it is persistent. */
  abstract void call();

  /** Uses another communicator than the test's. */
  public final T on(Comm other) {
    comm = other;
    return self();
  }

  /** Passes this count and type, rather than its size in {@code MPI_BYTE}. */
  public final T typed(int elements, Datatype elementType) {
    count = elements;
    type = elementType;
    return self();
  }

  /** Calls the form whose count is an {@code MPI_Count}. */
  public final T wide() {
    wide = true;
    return self();
  }

  /** Uses this status, which may be {@link Status#IGNORE}, rather than a new one. */
  public final T into(Status given) {
    status = given;
    return self();
  }

  /** Uses memory of the caller's own, which need not last until the test ends. */
  public final T in(Guarded given) {
    buffer = given;
    return self();
  }

  /** Starts it. A blocking call also completes it. A persistent request is made once and reused. */
  public final T start() {
    begun = true;
    prepared();
    if (!persistent) {
      call();
    }
    if (persistent) {
      mpi().start(request);
      active = true;
    }
    return self();
  }

  /** Starts a receive before a sync, or a send after it. Every rank calls it on its own end. */
  public final T startInTurn() {
    if (this instanceof Receive) {
      start();
    }
    me.sync();
    return this instanceof Send ? start() : self();
  }

  /** Makes its persistent request, and leaves that inactive. */
  public final T create() {
    prepared();
    call();
    return self();
  }

  /**
   * Starts several transfers whose persistent requests have been made, with {@code MPI_Startall}.
   */
  public static void startAll(Mpi mpi, List<? extends Transfer<?>> transfers) {
    transfers.forEach(Transfer::prepared);
    mpi.startall(
        transfers.size(), transfers.stream().map(Transfer::request).toArray(Request[]::new));
    for (Transfer<?> transfer : transfers) {
      transfer.begun = true;
      transfer.active = true;
    }
  }

  /** Starts it and waits for it. */
  public final T run() {
    start();
    return await();
  }

  /** Starts it if that has not been done, and waits for it. */
  public final T finish() {
    return begun ? await() : run();
  }

  /** Calls {@code MPI_Cancel}. */
  public final T cancel() {
    mpi().cancel(request);
    return self();
  }

  /**
   * Calls {@code MPI_Wait}. It does nothing on a rank that has not started it, or once it is
   * complete.
   */
  public final T await() {
    return complete(Completion.WAIT);
  }

  /** Completes it with a call, repeating that call if it does not wait. */
  public final T complete(Completion call) {
    me.poll(() -> tryOnce(call));
    return self();
  }

  /** Makes a completion call, unless it has been completed, and tells whether it now has. */
  public final boolean tryOnce(Completion call) {
    if (active) {
      // A call that fails has completed it too.
      active = false;
      active = !call.call(mpi(), request, status());
    }
    return !active;
  }

  /** Makes a test call a few dozen times, and tells whether it completed. */
  public final boolean completesSoon(Completion call) {
    return IntStream.range(0, TRIES).anyMatch(_ -> tryOnce(call));
  }

  /** Calls {@code MPI_Request_free}, if it has a request. */
  public final void free() {
    if (request.value() != null && !request.isNull()) {
      mpi().requestFree(request);
    }
    active = false;
  }

  /** The variable that holds its request. */
  public final Request request() {
    return request;
  }

  /** Its destination or source argument. */
  public final int peer() {
    return peer;
  }

  /** Its tag argument. */
  public final int tag() {
    return tag;
  }

  /** Its count argument. */
  public final int elements() {
    return count;
  }

  /** Its datatype argument. */
  public final Datatype type() {
    return type;
  }

  /** The size of its buffer. */
  public final int bytes() {
    return bytes;
  }

  /** Its buffer, filled as for a start. For a test that makes the call itself. */
  public final MemorySegment prepared() {
    prepare(memory());
    return memory();
  }

  /** Its buffer. */
  public final MemorySegment memory() {
    return guarded().memory();
  }

  @Override
  public final Mpi mpi() {
    return me.mpi();
  }

  @Override
  public final Status status() {
    if (status == null) {
      status = me.status();
    }
    return status;
  }

  final Guarded guarded() {
    if (buffer == null) {
      buffer = me.guarded(bytes);
    }
    return buffer;
  }

  final void started(Request handle) {
    request.assign(handle);
    active = true;
  }

  final void created(Request handle) {
    request.assign(handle);
    persistent = true;
    me.afterTest(this::free);
  }
}
