package io.github.mpitck.model.litmus.semantics;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Statement;
import io.github.mpitck.model.litmus.semantics.State.Flag;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The steps that a state can take: a rank's call starts or returns, or the library acts on a rank's
 * {@link Inbox}. Every choice that the standard leaves open is a choice between steps, so a state
 * is final exactly when it has none.
 */
final class Semantics {
  private Semantics() {}

  /** Adds the steps of one rank to those of its inbox. */
  static List<Step> stepsAt(State state, List<Step> steps, int rank) {
    if (state.statement(rank) != null) {
      steps.addAll(stepsOf(Call.of(state, rank)));
    }
    return steps;
  }

  static List<Step> allSteps(State state) {
    var steps = new ArrayList<Step>();
    for (int rank = 0; rank < state.program().size(); rank++) {
      var inbox = new Inbox(state, rank);
      steps.addAll(stepsAt(state, inbox.steps(inbox.pairs()), rank));
    }
    return steps;
  }

  static List<Step> stepsOf(Call call) {
    return switch (call.statement().action()) {
      case Action.Transfer transfer when transfer.request() != null -> {
        Name request = requireNonNull(transfer.request());
        yield List.of(
            transfer.isPersistent()
                ? Starts.init(call, request)
                : Starts.nonblocking(call, request));
      }
      case Action.Transfer _, Action.SendReceive _, Action.Complete _ -> {
        Completion completion = Completion.in(call);
        yield completion == null ? List.of(Starts.blocking(call)) : completion.steps();
      }
      case Action.Start(var requests) -> Starts.persistent(call, requests);
      case Action.Probe probe -> Probes.steps(call, probe);
      case Action.Cancel(var request) -> cancel(call, request);
      case Action.Free(var request) -> List.of(free(call, request));
      case Action.Barrier _ -> barrier(call);
      case Action.Branch branch -> List.of(branch(call, branch));
    };
  }

  /**
   * {@code MPI_Cancel} only marks (§3.8.4). A wait must then return, so a send may ignore the mark
   * only if it can be buffered.
   */
  private static List<Step> cancel(Call call, Name request) {
    Operation operation = call.state().active(request);
    if (operation == null) {
      throw call.erroneous("'" + request + "' is cancelled while it is inactive or null");
    }
    if (call.state().isSettled(operation)) {
      return List.of(call.ending("cancel.accepts-active-request", () -> "comes too late", _ -> {}));
    }
    Step mark =
        call.ending(
            "cancel.is-local",
            () -> "marks " + operation,
            next -> next.set(operation, Flag.MARKED, true));
    if (!operation.isSend() || operation.hasMode(Action.Mode.SYNCHRONOUS)) {
      return List.of(mark);
    }
    return List.of(
        mark,
        call.ending(
            "cancel.unmatched-send-outcome",
            () -> "fails, and the message is buffered",
            next -> next.set(operation, Flag.BUFFERED, true)));
  }

  /** An operation goes on after its request has been freed (§3.7.3). */
  private static Step free(Call call, Name request) {
    Operation operation = call.state().active(request);
    if (operation == null && !call.state().isAllocated(request)) {
      throw call.erroneous("'" + request + "' is freed while it is null");
    }
    return call.ending(
        operation == null ? "persistent.free-inactive" : "completion.free-is-deferred",
        () -> "returns",
        next -> {
          next.setAllocated(request, false);
          if (operation != null) {
            next.set(operation, Flag.ACTIVE, false);
            next.set(operation, Flag.FREED, true);
          }
        });
  }

  /** A barrier orders the calls before and after it, and does nothing to messages (§6.3). */
  private static List<Step> barrier(Call call) {
    int size = call.program().size();
    if (call.rank() != 0 || firstOutsideBarrier(call.state()) < size) {
      return List.of();
    }
    return List.of(
        new Step(
            "litmus.barrier-waits-for-all",
            () -> "every rank is in the barrier, and leaves it",
            next -> IntStream.range(0, size).forEach(next::advance)));
  }

  /** The lowest rank that is not at a barrier, or the number of ranks if all are. */
  static int firstOutsideBarrier(State state) {
    for (int rank = 0; rank < state.program().size(); rank++) {
      Statement statement = state.statement(rank);
      if (statement == null || !(statement.action() instanceof Action.Barrier)) {
        return rank;
      }
    }
    return state.program().size();
  }

  private static Step branch(Call call, Action.Branch branch) {
    return branch.condition().holds(call)
        ? call.ending("", () -> "is entered", _ -> {})
        : call.within("", () -> "is skipped", next -> next.jump(call.rank(), branch.otherwise()));
  }
}
