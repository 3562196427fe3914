package io.github.mpitck.model.litmus.semantics;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;

import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Statement;
import io.github.mpitck.model.litmus.semantics.Inbox.Pair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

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

  List<Step> steps(State state) {
    int size = touched.length;
    for (int rank = 0; rank < size; rank++) {
      List<Step> steps =
          state.statement(rank) == null ? List.of() : localSteps(Call.of(state, rank));
      if (!steps.isEmpty()) {
        return steps;
      }
    }
    var byRank = new ArrayList<List<Step>>();
    for (int rank = 0; rank < size; rank++) {
      var inbox = new Inbox(state, rank);
      for (Pair pair : inbox.pairs()) {
        if (isInevitable(state, pair)) {
          return List.of(inbox.match(pair));
        }
      }
      byRank.add(Semantics.stepsAt(state, inbox, rank));
    }
    return ofSmallestClosedGroup(state, byRank);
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

  /** The steps of a group of ranks whose choices no rank outside it can change. */
  private List<Step> ofSmallestClosedGroup(State state, List<List<Step>> byRank) {
    int[] needs = new int[byRank.size()];
    Arrays.setAll(needs, rank -> influences(state, rank));
    List<Step> fewest = List.of();
    for (int seed = 0; seed < needs.length; seed++) {
      if (!byRank.get(seed).isEmpty()) {
        var steps = new ArrayList<Step>();
        int group = 1 << seed;
        int visited = 0;
        while (visited != group) {
          int rank = Integer.numberOfTrailingZeros(group & ~visited);
          visited |= 1 << rank;
          group |= needs[rank];
          steps.addAll(byRank.get(rank));
        }
        fewest = fewest.isEmpty() || steps.size() < fewest.size() ? steps : fewest;
      }
    }
    return fewest;
  }

  /** The ranks whose steps could give this one, or its inbox, a new step. */
  private int influences(State state, int rank) {
    int ranks = 0;
    for (int other = 0; other < touched.length; other++) {
      ranks |= ((touched[other][state.position(other)] >> rank) & 1) << other;
    }
    if (state.statement(rank) == null) {
      return ranks;
    }
    Call call = Call.of(state, rank);
    if (call.statement().action() instanceof Action.Barrier) {
      ranks |= 1 << Semantics.firstOutsideBarrier(state);
    }
    Completion completion = Completion.in(call);
    if (completion != null) {
      for (Operation operation : completion.unfinished()) {
        ranks |= operation.isSend() ? 1 << state.peer(operation) : 0;
      }
    }
    return ranks;
  }
}
