package io.github.mpitck.conformance.grequest;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.harness.test.Expect.envelope;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.Completed;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.RequestCall;
import java.lang.foreign.MemorySegment;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * A generalized request whose callbacks note how they are called. Each has functions of its own, so
 * that only one rule depends on {@code extra_state}. They make no checks: the test does afterwards.
 */
final class UserOperation {
  private final Rank me;
  private final Mpi mpi;
  private final Request request = new Request();
  private final Request copy = new Request();
  private final List<Callback> calls = new CopyOnWriteArrayList<>();
  private final List<Long> states = new CopyOnWriteArrayList<>();
  private final List<Status> statuses = new CopyOnWriteArrayList<>();
  private final List<Boolean> flags = new CopyOnWriteArrayList<>();
  private final Map<Callback, ErrorClass> results = new EnumMap<>(Callback.class);
  private final Map<Callback, Runnable> actions = new EnumMap<>(Callback.class);
  private int number;
  private boolean cancelled;

  UserOperation(Rank me) {
    this.me = me;
    mpi = me.mpi();
  }

  /** Gives its status a tag, source and count that go with the number. */
  UserOperation numbered(int value) {
    number = value;
    return this;
  }

  /** Sets what its status says about cancellation. */
  UserOperation reportingCancelled(boolean flag) {
    cancelled = flag;
    return this;
  }

  UserOperation returning(Callback callback, ErrorClass result) {
    results.put(callback, result);
    return this;
  }

  UserOperation doing(Callback callback, Runnable action) {
    actions.put(callback, action);
    return this;
  }

  UserOperation start() {
    return start(MemorySegment.NULL);
  }

  UserOperation start(MemorySegment extraState) {
    request.assign(
        mpi.grequestStart(
            this::query,
            state -> note(Callback.FREE, state),
            (state, complete) -> {
              flags.add(complete);
              return note(Callback.CANCEL, state);
            },
            extraState));
    copy.assign(request);
    return this;
  }

  /** Calls {@code MPI_Grequest_complete}, on a copy of the handle. */
  UserOperation declare() {
    mpi.grequestComplete(copy);
    return this;
  }

  void cancel() {
    mpi.cancel(request);
  }

  void free() {
    mpi.requestFree(request);
  }

  /** Makes a call once, on this request alone. */
  Answer ask(RequestCall call) {
    return Answer.of(me, call, List.of(request));
  }

  /** Repeats a call on this request alone until it has news. */
  Answer await(RequestCall call, boolean ignoring) {
    return Answer.awaited(me, () -> Answer.of(me, call, List.of(request), ignoring));
  }

  /** Completes it with {@code MPI_Wait}, unless it has been completed. */
  void finish() {
    if (!request.isNull() && !calls.contains(Callback.FREE)) {
      mpi.await(request, me.status());
    }
  }

  Request request() {
    return request;
  }

  /** The handle that it was started with, whatever has become of the variable. */
  Request handle() {
    return copy;
  }

  /** The callbacks that have run, in order. */
  List<Callback> calls() {
    return List.copyOf(calls);
  }

  /** The callbacks that run during an action. */
  List<Callback> during(Runnable action) {
    int before = calls.size();
    action.run();
    return calls().subList(before, calls.size());
  }

  int count(Callback callback) {
    return Collections.frequency(calls, callback);
  }

  /** The addresses that the callbacks were given as {@code extra_state}. */
  Set<Long> states() {
    return Set.copyOf(states);
  }

  /** What {@code query_fn} was given. These may be compared, but are no longer there to be read. */
  List<Status> statuses() {
    return List.copyOf(statuses);
  }

  /** What {@code cancel_fn} was told about completion. */
  List<Boolean> flags() {
    return List.copyOf(flags);
  }

  Expectation<Completed> itsStatus() {
    return envelope(number % 2, 100 + number, 3 * number);
  }

  private int query(MemorySegment state, Status status) {
    statuses.add(status);
    if (!Status.IGNORE.equals(status)) {
      status.setSource(number % 2);
      status.setTag(100 + number);
      mpi.statusSetElements(status, BYTE, 3 * number);
      mpi.statusSetCancelled(status, cancelled);
    }
    return note(Callback.QUERY, state);
  }

  private int note(Callback callback, MemorySegment state) {
    calls.add(callback);
    states.add(state.address());
    actions.getOrDefault(callback, () -> {}).run();
    return mpi.codeOf(results.getOrDefault(callback, ErrorClass.SUCCESS));
  }
}
