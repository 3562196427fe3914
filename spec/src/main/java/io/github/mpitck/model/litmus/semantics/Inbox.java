package io.github.mpitck.model.litmus.semantics;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;

import io.github.mpitck.model.litmus.semantics.State.Flag;
import io.github.mpitck.model.litmus.semantics.State.Stage;
import java.util.ArrayList;
import java.util.List;

/**
 * The unmatched sends to one rank and its unmatched receives, and what the library may do with them
 * at any moment (§3.5, §3.8.4).
 *
 * <p>There is no network and no moment of arrival. A send and a receive may match as soon as both
 * have started, or at any later time, and only the two rules of order hold them back.
 */
final class Inbox {
  /** A send and a receive that may match now. */
  record Pair(Operation send, Operation receive) {}

  private final State state;
  private final List<Operation> sends = new ArrayList<>();
  private final List<Operation> receives = new ArrayList<>();
  private final List<Operation> claimed = new ArrayList<>();

  Inbox(State state, int rank) {
    this.state = state;
    for (Operation operation : state.operations.all()) {
      Stage stage = state.stage(operation);
      if ((stage == Stage.PENDING || stage == Stage.CLAIMED)
          && (operation.isSend() ? state.peer(operation) : operation.rank()) == rank) {
        enqueue(
            operation, stage == Stage.CLAIMED ? claimed : operation.isSend() ? sends : receives);
      }
    }
  }

  /** Operations are ordered by the calls that start them (§3.7.4). */
  private void enqueue(Operation operation, List<Operation> queue) {
    int at = queue.size();
    while (at > 0 && state.place(queue.get(at - 1)) > state.place(operation)) {
      at--;
    }
    queue.add(at, operation);
  }

  /** The sends that a receive would be able to take if it were started now. */
  List<Operation> available(int source, int tag) {
    return available(source, tag, receives.size());
  }

  /**
   * The two rules of order. Of one sender's messages that fit, only the earliest can be taken. And
   * it cannot be while it also fits an earlier receive.
   */
  private List<Operation> available(int source, int tag, int earlierReceives) {
    var available = new ArrayList<Operation>();
    int lastSender = -1;
    for (Operation send : sends) {
      if (send.rank() != lastSender && fits(send, source, tag)) {
        lastSender = send.rank();
        if (!fitsAny(send, earlierReceives)) {
          available.add(send);
        }
      }
    }
    return available;
  }

  private boolean fitsAny(Operation send, int earlierReceives) {
    for (int i = 0; i < earlierReceives; i++) {
      if (fits(send, state.peer(receives.get(i)), state.tag(receives.get(i)))) {
        return true;
      }
    }
    return false;
  }

  private boolean fits(Operation send, int source, int tag) {
    return (source == ANY_SOURCE || source == send.rank())
        && (tag == ANY_TAG || tag == state.tag(send));
  }

  List<Pair> pairs() {
    var pairs = new ArrayList<Pair>();
    for (int i = 0; i < receives.size(); i++) {
      Operation receive = receives.get(i);
      for (Operation send : available(state.peer(receive), state.tag(receive), i)) {
        pairs.add(new Pair(send, receive));
      }
    }
    for (Operation operation : claimed) {
      if (!operation.isSend()) {
        pairs.add(new Pair(state.boundTo(operation), operation));
      }
    }
    return pairs;
  }

  /** Everything that the library may do here, given the pairs that may match. */
  List<Step> steps(List<Pair> pairs) {
    var steps = new ArrayList<Step>();
    for (Pair pair : pairs) {
      steps.add(match(pair));
    }
    for (List<Operation> queue : List.of(receives, sends, claimed)) {
      for (Operation operation : queue) {
        if (state.is(operation, Flag.MARKED)) {
          resolveMark(operation, steps);
        }
      }
    }
    return steps;
  }

  Step match(Pair pair) {
    Operation send = pair.send();
    Operation receive = pair.receive();
    return new Step(
        ruleOf(pair),
        () ->
            "%s matches %s, and %s gets %s"
                .formatted(
                    send,
                    receive,
                    receive.variable(),
                    state.program().messages().get(send.message())),
        next -> {
          next.store(receive.variable(), send.message());
          next.setStage(send, Stage.MATCHED);
          next.setStage(receive, Stage.MATCHED);
        });
  }

  private String ruleOf(Pair pair) {
    if (state.is(pair.receive(), Flag.MARKED)) {
      return "cancel.uncancelled-recv-completes";
    } else if (state.is(pair.send(), Flag.MARKED)) {
      return "cancel.uncancelled-send-delivered";
    } else if (state.stage(pair.receive()) == Stage.CLAIMED) {
      return "matching.mrecv-gets-its-message";
    }
    return state.peer(pair.receive()) == ANY_SOURCE
        ? "matching.any-source-choice"
        : "matching.messages-do-not-overtake";
  }

  /** A cancel may take effect at any time until the match: either one succeeds, never both. */
  private void resolveMark(Operation marked, List<Step> steps) {
    if (state.stage(marked) == Stage.PENDING) {
      steps.add(
          new Step(
              marked.isSend()
                  ? "cancel.cancelled-send-never-received"
                  : "cancel.send-goes-to-next-recv",
              () -> marked + " is cancelled",
              next -> next.setStage(marked, Stage.CANCELLED)));
    } else if (!marked.isSend()) {
      Operation send = state.boundTo(marked);
      steps.add(
          new Step(
              "cancel.imrecv-outcome",
              () -> marked + " is cancelled, and " + send + " can be matched again",
              next -> {
                next.setStage(marked, Stage.CANCELLED);
                next.setStage(send, Stage.PENDING);
              }));
    } else {
      steps.add(
          new Step(
              "cancel.received-send-not-cancelled",
              () -> "a matching probe has taken " + marked + ", so its cancel fails",
              next -> next.set(marked, Flag.MARKED, false)));
    }
  }
}
