package io.github.mpitck.model.litmus.semantics;

import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Values;
import io.github.mpitck.model.litmus.semantics.State.Flag;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A wait or a test, or the second half of a blocking call (§3.4, §3.7.3, §3.7.5). */
final class Completion {
  private static final String BUFFERING = "matching.standard-send-buffering";
  private static final Action.Complete OF_BLOCKING_CALL =
      new Action.Complete(null, true, false, List.of());

  private final Call call;
  private final State state;
  private final Action.Complete form;
  private final List<Operation> awaited = new ArrayList<>();

  private Completion(Call call, Action.Complete form) {
    this.call = call;
    this.form = form;
    state = call.state();
    awaited.addAll(call.operations());
    for (Name request : form.requests()) {
      Operation active = state.active(request);
      if (active != null) {
        awaited.add(active);
      }
    }
  }

  /** The completion that a call is at, or null if it is at none. */
  static @Nullable Completion in(Call call) {
    if (call.statement().action() instanceof Action.Complete form) {
      return new Completion(call, form);
    }
    return call.isUnderWay() ? new Completion(call, OF_BLOCKING_CALL) : null;
  }

  /** The operations that are neither matched nor cancelled, and not known to be buffered. */
  List<Operation> unfinished() {
    var unfinished = new ArrayList<>(awaited);
    unfinished.removeIf(this::isComplete);
    return unfinished;
  }

  /** Whether it cannot return before a send that the library would not buffer has been matched. */
  boolean needsAnUnbufferedSend() {
    for (Operation operation : awaited) {
      if (state.is(operation, Flag.UNBUFFERED)
          && !state.is(operation, Flag.MARKED)
          && !isComplete(operation)) {
        return form.blocks() && !form.any();
      }
    }
    return false;
  }

  /** Whether every one of its operations could be completed now. */
  boolean allMayComplete() {
    for (Operation operation : awaited) {
      if (!isComplete(operation) && !mayBeBuffered(operation)) {
        return false;
      }
    }
    return true;
  }

  private boolean isComplete(Operation operation) {
    return state.isSettled(operation)
        || (state.is(operation, Flag.BUFFERED) && !state.is(operation, Flag.MARKED));
  }

  /** Whether it is a standard send on which the library has yet to make up its mind. */
  private boolean mayBeBuffered(Operation operation) {
    return (operation.hasMode(Action.Mode.STANDARD) || operation.hasMode(Action.Mode.READY))
        && !isComplete(operation)
        && !state.is(operation, Flag.UNBUFFERED)
        && !state.is(operation, Flag.MARKED);
  }

  List<Step> steps() {
    var steps = new ArrayList<Step>();
    if (form.any() && !awaited.isEmpty()) {
      for (Operation operation : awaited) {
        if (isComplete(operation) || mayBeBuffered(operation)) {
          int index = form.requests().indexOf(operation.transfer().request());
          steps.add(complete(List.of(operation), index));
        }
      }
    } else if (allMayComplete()) {
      steps.add(complete(awaited, form.any() ? Values.NOTHING : 1));
    }
    if (!form.blocks() && !awaited.isEmpty()) {
      steps.add(notYet());
    } else if (!steps.isEmpty()) {
      for (Operation operation : awaited) {
        if (mayBeBuffered(operation)) {
          steps.add(refuseToBuffer(operation));
        }
      }
    }
    return steps;
  }

  private Step complete(List<Operation> operations, int result) {
    boolean buffers = false;
    for (Operation operation : operations) {
      buffers |= mayBeBuffered(operation);
    }
    String how = buffers ? ", with its message buffered" : "";
    return call.ending(
        buffers ? BUFFERING : rule(operations),
        () -> (form.any() ? "completes " + operations : "returns") + how,
        next -> {
          for (Operation operation : operations) {
            next.set(operation, Flag.ACTIVE, false);
          }
          storeResult(next, result);
        });
  }

  private String rule(List<Operation> operations) {
    if (operations.isEmpty()) {
      return "completion.wait-on-idle";
    } else if (form.any()) {
      return "completion.any-choice";
    } else if (operations.getFirst().hasMode(Action.Mode.BUFFERED)) {
      return "matching.bsend-is-local";
    }
    return operations.getFirst().hasMode(Action.Mode.SYNCHRONOUS)
            && state.stage(operations.getFirst()) == State.Stage.MATCHED
        ? "matching.ssend-waits-for-recv"
        : "completion.completes-every-kind";
  }

  /** Only repeated tests have to succeed, so a single one may always say no (§3.7.4). */
  private Step notYet() {
    return call.ending(
        "matching.tests-make-progress",
        () -> "finds nothing complete yet",
        next -> storeResult(next, form.any() ? Values.NOTHING : 0));
  }

  private Step refuseToBuffer(Operation send) {
    return new Step(
        BUFFERING,
        () -> send + " is not buffered, and waits for a receive",
        next -> next.set(send, Flag.UNBUFFERED, true));
  }

  private void storeResult(State next, int value) {
    Name result = form.result();
    if (result != null) {
      next.store(result, value);
    }
  }
}
