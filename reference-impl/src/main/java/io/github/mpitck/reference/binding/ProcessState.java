package io.github.mpitck.reference.binding;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.ThreadLevel;
import io.github.mpitck.reference.engine.Engine;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.request.UserFunctions;
import io.github.mpitck.reference.transport.Address;
import io.github.mpitck.reference.transport.Transport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the ranks of one process share. An ordinary process has one rank, which any thread may act
 * for. After {@code MPIX_Endpoint_create} it has several, and each thread acts for the one that it
 * is attached to.
 */
final class ProcessState {
  private enum Phase {
    NEW,
    RUNNING,
    FINALIZED
  }

  final Engine engine;
  final Handles.Table handles = new Handles.Table();
  final Keyvals keyvals = new Keyvals();
  final TypeLabels typeLabels = new TypeLabels();
  final List<UserFunctions> requestClasses = new ArrayList<>();
  final RankState first;

  /** {@code MPI_COMM_WORLD} as it was at the start, with one member for each process. */
  final Communicator processes;

  private final Map<Thread, RankState> attached = new ConcurrentHashMap<>();
  private boolean needsAttachment;
  private Phase phase = Phase.NEW;
  private @Nullable Thread initializer;
  private long contextsProposed = 2;

  ProcessState(Engine engine) {
    this.engine = engine;
    first = new RankState(this, engine.endpoints().take());
    List<Address> everyone =
        IntStream.range(0, engine.transport().size()).mapToObj(p -> new Address(p, 0)).toList();
    processes =
        first.join(Comm.WORLD, Communicator.WORLD_CONTEXT, everyone, ErrorHandler.BuiltIn.FATAL);
    first.join(
        Comm.PROCESS,
        Communicator.PROCESS_CONTEXT,
        List.of(first.endpoint.address()),
        ErrorHandler.BuiltIn.FATAL);
  }

  /** The rank of the calling thread. The errors of a thread that has none go to the first. */
  RankState current() {
    return attached.getOrDefault(Thread.currentThread(), first);
  }

  /** A context that no other process will ever propose. */
  long proposeContext() {
    Transport transport = engine.transport();
    return 2 * (++contextsProposed * transport.size() + transport.address());
  }

  void initialize(ThreadLevel level) {
    if (phase != Phase.NEW) {
      throw new MpiError(ErrorClass.ERR_OTHER, "MPI can be initialized only once");
    }
    phase = Phase.RUNNING;
    initializer = Thread.currentThread();
    attached.put(initializer, first);
    engine.open(level);
  }

  void finish() {
    phase = Phase.FINALIZED;
    engine.close();
  }

  void requireRunning() {
    if (phase != Phase.RUNNING) {
      throw new MpiError(
          ErrorClass.ERR_OTHER,
          phase == Phase.NEW ? "MPI is not initialized" : "MPI has been finalized");
    }
  }

  void requireAttached() {
    if (needsAttachment && !attached.containsKey(Thread.currentThread())) {
      throw new MpiError(
          ErrorClass.ERR_OTHER,
          "this thread is attached to no endpoint: call MPIX_Thread_attach first");
    }
  }

  /** Whether {@code MPIX_Endpoint_create} has been called. */
  boolean hasCreatedEndpoints() {
    return needsAttachment;
  }

  /** From now on only attached threads may call MPI. The caller has the first endpoint. */
  void demandAttachment() {
    needsAttachment = true;
    attached.clear();
    attached.put(Thread.currentThread(), first);
    engine.admitThreads(1);
  }

  void attach(RankState rank) {
    if (attached.containsKey(Thread.currentThread())) {
      throw new MpiError(
          ErrorClass.ERR_OTHER, "this thread is already attached: call MPIX_Thread_detach first");
    }
    if (attached.containsValue(rank)) {
      throw new MpiError(
          ErrorClass.ERR_OTHER,
          "another thread is attached to that endpoint, and has to call MPIX_Thread_detach first");
    }
    attached.put(Thread.currentThread(), rank);
  }

  void detach() {
    if (!needsAttachment) {
      throw new MpiError(ErrorClass.ERR_OTHER, "call MPIX_Endpoint_create first");
    }
    attached.remove(Thread.currentThread());
  }

  /** With endpoints, the initializing thread finalizes, and does so alone. */
  void requireFinalizer() {
    if (needsAttachment && (attached.size() > 1 || !Thread.currentThread().equals(initializer))) {
      throw new MpiError(
          ErrorClass.ERR_OTHER,
          "the thread that initialized MPI has to finalize it, after all others have detached");
    }
  }
}
