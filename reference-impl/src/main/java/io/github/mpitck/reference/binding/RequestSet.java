package io.github.mpitck.reference.binding;

import static io.github.mpitck.api.Mpi.UNDEFINED;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.reference.engine.Engine;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.policy.CompletionPolicy;
import io.github.mpitck.reference.policy.CompletionPolicy.AfterFailure;
import io.github.mpitck.reference.policy.CompletionPolicy.Harvest;
import io.github.mpitck.reference.policy.CompletionPolicy.Pick;
import io.github.mpitck.reference.policy.CompletionPolicy.Queries;
import io.github.mpitck.reference.request.GeneralizedOperation;
import io.github.mpitck.reference.request.Outcome;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The requests and statuses of one call that completes or inspects requests (§3.7.5, §3.7.6). */
final class RequestSet {
  /** What a call does about requests that are not ready, and with those that are. */
  enum Manner {
    WAIT,
    TEST,
    /** Like a test, but it leaves the requests as they are. */
    INSPECT
  }

  private final Calls mpi;
  private final Manner manner;
  private final CompletionPolicy policy;
  private final Request[] variables;
  private final SequencedMap<Integer, RequestObject> active = new LinkedHashMap<>();
  private final int count;

  /** The operations that end only if this call advances them. */
  private final Deque<GeneralizedOperation> driven = new ArrayDeque<>();

  RequestSet(Calls mpi, Manner manner, int count, Request[] variables) {
    if (count < 0 || count > variables.length) {
      throw new MpiError(
          ErrorClass.ERR_COUNT,
          "the count is %d for %d requests".formatted(count, variables.length));
    }
    this.mpi = mpi;
    this.manner = manner;
    this.variables = variables;
    this.count = count;
    policy = mpi.engine().personality().completion();
    for (int i = 0; i < count; i++) {
      if (!variables[i].isNull() && mpi.request(variables[i]).isActive()) {
        active.put(i, mpi.request(variables[i]));
        GeneralizedOperation operation = at(i).generalized();
        if (operation != null && operation.isDriven()) {
          driven.add(operation);
        }
      }
    }
  }

  /** Reports one request, if any is ready. Returns false if all active ones are still pending. */
  boolean any(IntRef index, Status status) {
    List<Integer> ready = ready();
    if (ready.isEmpty()) {
      index.set(UNDEFINED);
      if (active.isEmpty()) {
        ReferenceStatus.fill(status, Outcome.EMPTY);
      }
      return active.isEmpty();
    }
    int chosen = ready.getFirst();
    index.set(chosen);
    MpiError error = report(chosen, status);
    if (error != null) {
      throw mpi.rank().raise(at(chosen).comm(), error);
    }
    return true;
  }

  /** Reports every request, or none. Only a failure can leave a part of them pending. */
  boolean all(Status[] statuses) {
    boolean givesUp = policy.afterFailure() == AfterFailure.LEAVE_PENDING;
    var pending = new ArrayDeque<>(active.values());
    BooleanSupplier decided =
        () -> {
          while (!pending.isEmpty() && pending.getFirst().isComplete()) {
            if (givesUp && pending.getFirst().outcome().error() != null) {
              return true;
            }
            pending.removeFirst();
          }
          return pending.isEmpty();
        };
    progressUntil(decided, this::awaitFirst);
    if (!decided.getAsBoolean()) {
      return false;
    }
    Set<RequestObject> left = pending.stream().skip(1).collect(toSet());
    report(IntStream.range(0, count).boxed().toList(), left, statuses);
    return true;
  }

  /** Reports requests that are ready. */
  void some(IntRef outCount, int[] indices, Status[] statuses) {
    List<Integer> ready = ready();
    // An inspection would find the same request oldest every time, and so starve the others.
    if (policy.harvest() == Harvest.OLDEST && manner != Manner.INSPECT) {
      ready =
          ready.stream().min(Comparator.comparingLong(i -> at(i).startOrder())).stream().toList();
    }
    outCount.set(active.isEmpty() ? UNDEFINED : ready.size());
    for (int i = 0; i < ready.size(); i++) {
      indices[i] = ready.get(i);
    }
    report(ready, Set.of(), statuses);
  }

  private List<Integer> ready() {
    progressUntil(
        () -> active.isEmpty() || active.values().stream().anyMatch(RequestObject::isComplete),
        this::pollEach);
    List<Integer> ready = active.keySet().stream().filter(i -> at(i).isComplete()).toList();
    return policy.pick() == Pick.FIRST ? ready : ready.reversed();
  }

  /**
   * Makes progress. A wait goes on until it is done, taking steps while it has operations to drive.
   */
  private void progressUntil(BooleanSupplier done, Runnable step) {
    Engine engine = mpi.engine();
    if (manner != Manner.WAIT) {
      engine.progress();
      if (!driven.isEmpty()) {
        engine.unlocked(this::pollEach);
      }
      return;
    }
    // At least one step, or a request that is always ready would starve these.
    if (hasPendingDriven()) {
      engine.spinUntil(() -> !hasPendingDriven() || done.getAsBoolean(), step);
    }
    engine.progressUntil(done);
  }

  /** Drops the complete operations from the head of those to drive, and tells if any is left. */
  private boolean hasPendingDriven() {
    while (!driven.isEmpty() && driven.getFirst().outcome() != null) {
      driven.removeFirst();
    }
    return !driven.isEmpty();
  }

  private void pollEach() {
    driven.forEach(operation -> operation.poll(mpi.newStatus()));
  }

  /** Only {@code MPI_Waitall} may block on one request, since it needs them all anyway. */
  private void awaitFirst() {
    driven.getFirst().await(mpi.newStatus());
  }

  /** Fills a status for each index in turn. Error fields are written only if one failed. */
  @SuppressWarnings("ArrayEquals") // MPI_STATUSES_IGNORE is one particular array.
  private void report(List<Integer> indices, Set<RequestObject> leftPending, Status[] statuses) {
    boolean ignored = statuses.equals(Status.ALL_IGNORED);
    int[] codes = new int[indices.size()];
    var failures = new LinkedHashMap<Integer, MpiError>();
    for (int i = 0; i < codes.length; i++) {
      int index = indices.get(i);
      Status status = ignored ? Status.IGNORE : statuses[i];
      if (!active.containsKey(index)) {
        ReferenceStatus.fill(status, Outcome.EMPTY);
      } else if (leftPending.contains(at(index))) {
        codes[i] = MpiError.codeOf(ErrorClass.ERR_PENDING);
      } else {
        MpiError error = report(index, status);
        if (error != null) {
          codes[i] = error.code();
          failures.put(index, error);
        }
      }
    }
    if (failures.isEmpty()) {
      return;
    }
    for (int i = 0; !ignored && i < codes.length; i++) {
      statuses[i].setError(codes[i]);
    }
    // The handler gets the request's own code, and the caller MPI_ERR_IN_STATUS (§9.3.1).
    int first = failures.firstEntry().getKey();
    RuntimeException raised = mpi.rank().raise(at(first).comm(), failures.firstEntry().getValue());
    throw raised instanceof MpiException
        ? new MpiError(ErrorClass.ERR_IN_STATUS, "request " + first + ": " + raised.getMessage())
            .returned()
        : raised;
  }

  /** Fills the status of a ready request, completes it if the call does, and gives its error. */
  private @Nullable MpiError report(int index, Status status) {
    RequestObject request = at(index);
    GeneralizedOperation operation = request.generalized();
    MpiError error;
    if (operation != null) {
      error = runCallbacks(operation, status, manner != Manner.INSPECT && !request.isPersistent());
    } else {
      ReferenceStatus.fill(status, request.outcome());
      error = request.outcome().error();
    }
    if (manner != Manner.INSPECT) {
      request.deactivate();
      if (!request.isPersistent()) {
        mpi.handles().free(variables[index]);
      }
    }
    return error;
  }

  private @Nullable MpiError runCallbacks(
      GeneralizedOperation operation, Status status, boolean frees) {
    if (policy.queries() == Queries.TWICE) {
      operation.query(mpi.newStatus());
    }
    MpiError fromQuery = operation.query(Status.IGNORE.equals(status) ? mpi.newStatus() : status);
    MpiError fromFree = frees ? operation.free() : null;
    // The text gives free_fn the last word. Whether its success hides a failed query is disputed.
    return fromFree != null ? fromFree : fromQuery;
  }

  private RequestObject at(int index) {
    return requireNonNull(active.get(index));
  }
}
