package io.github.mpitck.model.litmus.semantics;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;

import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Statement;
import io.github.mpitck.model.litmus.semantics.Inbox.Pair;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Leaves out orders of steps that cannot matter. From each state it picks steps such that every
 * execution can be reordered to begin with one of them and still end in the same way. No execution
 * is endless, so every final state is still reached.
 */
final class Reduction {
  /** By rank and position: the inboxes that its remaining statements can change, as a bit set. */
  private final int[][] touched;

  /** By rank: whether it could notice how early a match was made. */
  private final boolean[] delicate;

  Reduction(Operations operations) {
    int size = operations.program.size();
    touched = new int[size][];
    delicate = new boolean[size];
    for (int rank = 0; rank < size; rank++) {
      List<Statement> statements = operations.program.ranks().get(rank);
      touched[rank] = new int[statements.size() + 1];
      for (int at = statements.size() - 1; at >= 0; at--) {
        touched[rank][at] = touched[rank][at + 1] | touchedBy(operations, rank, at);
      }
      delicate[rank] = isDelicate(operations, statements);
    }
  }

  private static int touchedBy(Operations operations, int rank, int position) {
    List<Operation> concerned =
        operations.program.ranks().get(rank).get(position).action() instanceof Action.Cancel cancel
            ? operations.all().stream()
                .filter(operation -> cancel.request().equals(operation.transfer().request()))
                .toList()
            : operations.at(rank, position);
    int inboxes = 0;
    for (Operation operation : concerned) {
      for (int dest = 0; dest < operations.program.size(); dest++) {
        if (operation.transfer() instanceof Action.Send send && send.dest().mayBe(dest)) {
          inboxes |= 1 << dest;
        }
      }
    }
    return inboxes;
  }

  /**
   * A cancelled matched receive returns a message, and a probe that follows another may not miss.
   */
  private static boolean isDelicate(Operations operations, List<Statement> statements) {
    boolean probed = false;
    for (Statement statement : statements) {
      if (statement.action() instanceof Action.Probe probe) {
        if (probed && !probe.blocks()) {
          return true;
        }
        probed |= !probe.claims();
      } else if (statement.action() instanceof Action.MatchedReceive receive
          && operations.program.cancels(receive)) {
        return true;
      }
    }
    return false;
  }

  /** The steps to follow, or null if the state leads only to what other states lead to. */
  @Nullable List<Step> steps(State state) {
    int size = touched.length;
    for (int rank = 0; rank < size; rank++) {
      List<Step> steps =
          state.statement(rank) == null ? List.of() : localSteps(Call.of(state, rank));
      if (!steps.isEmpty()) {
        return steps;
      }
    }
    var byRank = new ArrayList<List<Step>>();
    int withNeedless = 0;
    for (int rank = 0; rank < size; rank++) {
      var inbox = new Inbox(state, rank);
      var wanted = new ArrayList<Pair>();
      for (Pair pair : inbox.pairs()) {
        if (isInevitable(state, pair)) {
          return isNeedless(state, pair) ? null : List.of(inbox.match(pair));
        } else if (isNeedless(state, pair)) {
          withNeedless |= 1 << rank;
        } else {
          wanted.add(pair);
        }
      }
      byRank.add(Semantics.stepsAt(state, inbox.steps(wanted), rank));
    }
    return ofSmallestClosedGroup(state, byRank, withNeedless);
  }

  /**
   * A send that waits for its receive and gets it ends as it would have if it had been buffered. So
   * the search lets a send wait only for ever.
   */
  private static boolean isNeedless(State state, Pair pair) {
    return state.is(pair.send(), State.Flag.UNBUFFERED);
  }

  /** The steps of a call to which nothing elsewhere can add, and which take nothing away. */
  private static List<Step> localSteps(Call call) {
    Completion completion = Completion.in(call);
    if (completion != null) {
      return completion.allMayComplete() ? completion.steps() : List.of();
    }
    return call.statement().action() instanceof Action.Probe ? List.of() : Semantics.stepsOf(call);
  }

  /** Whether nothing else can become of the send or of the receive. */
  private boolean isInevitable(State state, Pair pair) {
    return state.peer(pair.receive()) != ANY_SOURCE
        && !pair.receive().cancellable()
        && !pair.send().cancellable()
        && !delicate[pair.receive().rank()];
  }

  /**
   * The steps of a group of ranks whose choices no rank outside it can change. If such a group has
   * only needless matches left, it has to make one, and the result is null.
   */
  private @Nullable List<Step> ofSmallestClosedGroup(
      State state, List<List<Step>> byRank, int withNeedless) {
    int[] needs = influences(state);
    List<Step> fewest = List.of();
    for (int seed = 0; seed < needs.length; seed++) {
      if (!byRank.get(seed).isEmpty() || (withNeedless & (1 << seed)) != 0) {
        var steps = new ArrayList<Step>();
        int group = 1 << seed;
        int visited = 0;
        while (visited != group) {
          int rank = Integer.numberOfTrailingZeros(group & ~visited);
          visited |= 1 << rank;
          group |= needs[rank];
          steps.addAll(byRank.get(rank));
        }
        if (steps.isEmpty()) {
          return null;
        }
        fewest = fewest.isEmpty() || steps.size() < fewest.size() ? steps : fewest;
      }
    }
    return fewest;
  }

  /** By rank: the ranks whose steps could give it, or its inbox, a new step. */
  private int[] influences(State state) {
    int[] influences = new int[touched.length];
    for (int rank = 0; rank < touched.length; rank++) {
      if (state.statement(rank) == null) {
        continue;
      }
      Call call = Call.of(state, rank);
      Completion completion = Completion.in(call);
      if (completion != null && completion.needsAnUnbufferedSend()) {
        continue;
      } else if (completion != null) {
        for (Operation operation : completion.unfinished()) {
          influences[rank] |= operation.isSend() ? 1 << state.peer(operation) : 0;
        }
      } else if (call.statement().action() instanceof Action.Barrier) {
        influences[rank] |= 1 << Semantics.firstOutsideBarrier(state);
      }
      for (int other = 0; other < touched.length; other++) {
        influences[other] |= ((touched[rank][state.position(rank)] >> other) & 1) << rank;
      }
    }
    return influences;
  }
}
