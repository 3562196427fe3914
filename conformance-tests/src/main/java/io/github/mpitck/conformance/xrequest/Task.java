package io.github.mpitck.conformance.xrequest;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.harness.test.Expect.envelope;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.Completed;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.RequestCall;
import java.lang.foreign.MemorySegment;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** What a user's request works on. It notes which callbacks are given its state, and no more. */
final class Task {
  final MemorySegment state;

  /** The variable that waits and tests get. */
  final Request request = new Request();

  /** A copy of the handle, whatever becomes of the variable. */
  final Request handle = new Request();

  /** What {@code cancel_fn} was told about completion. */
  final List<Boolean> flags = new CopyOnWriteArrayList<>();

  private final Rank me;
  private final List<Callback> log = new CopyOnWriteArrayList<>();
  private final Map<Callback, ErrorClass> failures = new ConcurrentHashMap<>();
  private final Map<Callback, Consumer<Status>> actions = new ConcurrentHashMap<>();
  private final AtomicBoolean declared = new AtomicBoolean();
  private int number;

  Task(Rank me, int number) {
    this.me = me;
    this.number = number;
    state = me.poisoned(1);
  }

  /** Makes a callback do something, with its status if it has one. */
  Task doing(Callback callback, Consumer<Status> action) {
    actions.put(callback, action);
    return this;
  }

  /** Makes both {@code poll_fn} and {@code wait_fn} do something. */
  Task stepping(Consumer<Status> action) {
    return doing(Callback.POLL, action).doing(Callback.WAIT, action);
  }

  /** Makes it end in that call of {@code poll_fn} or {@code wait_fn}. */
  Task endingAtStep(int last) {
    return endingWhen(() -> steps() >= last);
  }

  /** Makes each step until it has ended ask whether it should. */
  Task endingWhen(BooleanSupplier done) {
    return stepping(
        _ -> {
          if (!isDeclared() && done.getAsBoolean()) {
            declare();
          }
        });
  }

  /** Makes the next call of a callback fail. */
  Task failingOnce(Callback callback, ErrorClass error) {
    failures.put(callback, error);
    return this;
  }

  /** Changes the status that it gives from now on. */
  void renumber(int next) {
    number = next;
  }

  Task startedAs(Request started) {
    request.assign(started);
    handle.assign(started);
    return this;
  }

  /** Calls {@code MPI_Grequest_complete}, unless it has. */
  Task declare() {
    if (!declared.getAndSet(true)) {
      me.mpi().grequestComplete(handle);
    }
    return this;
  }

  boolean isDeclared() {
    return declared.get();
  }

  Task mark() {
    me.mpi().metaRequestMarkComplete(handle);
    return this;
  }

  void cancel() {
    me.mpi().cancel(request);
  }

  /** Calls {@code MPI_Request_free}, unless the variable is null. */
  void free() {
    if (!request.isNull()) {
      me.mpi().requestFree(request);
    }
  }

  /** Makes a call once, on this request alone. */
  Answer ask(RequestCall call) {
    return Answer.of(me, call, List.of(request));
  }

  /** Repeats a call on this request alone until it has news. */
  Answer await(RequestCall call) {
    return Answer.awaited(me, () -> ask(call));
  }

  /** Whether a call that does not wait reports it within a few tries. */
  boolean isReportedBy(RequestCall call) {
    return IntStream.range(0, 5).anyMatch(_ -> ask(call).orThrow().hasNews());
  }

  /** The callbacks that have run, in order. */
  List<Callback> log() {
    return List.copyOf(log);
  }

  /** The callbacks that run during an action. */
  List<Callback> during(Runnable action) {
    int start = log.size();
    action.run();
    return log().stream().skip(start).toList();
  }

  int count(Callback callback) {
    return Collections.frequency(log, callback);
  }

  /** How often {@code poll_fn} and {@code wait_fn} have run. */
  int steps() {
    return count(Callback.POLL) + count(Callback.WAIT);
  }

  Expectation<Completed> itsStatus() {
    return envelope(number % 2, 200 + number, 5 * number);
  }

  /** Is a callback, and returns its code. */
  int run(Callback callback, Status status) {
    log.add(callback);
    boolean fills = callback == Callback.QUERY || callback == Callback.COMPLETE;
    if (fills && !Status.IGNORE.equals(status)) {
      me.mpi().statusSetCancelled(status, false);
      me.mpi().statusSetElements(status, BYTE, 5 * number);
      status.setTag(200 + number);
      status.setSource(number % 2);
    }
    actions.getOrDefault(callback, _ -> {}).accept(status);
    return me.mpi()
        .codeOf(Objects.requireNonNullElse(failures.remove(callback), ErrorClass.SUCCESS));
  }
}
