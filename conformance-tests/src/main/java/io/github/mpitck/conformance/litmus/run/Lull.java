package io.github.mpitck.conformance.litmus.run;

import static io.github.mpitck.model.litmus.semantics.FinalState.FINISHED;

import io.github.mpitck.conformance.litmus.run.Trial.Waiting;
import io.github.mpitck.harness.test.Rank;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Lets the ranks agree that a run has ended. A rank that has finished, or has polled in vain for a
 * while, tells the others where it is. If nobody moves for some rounds, they are stuck.
 */
final class Lull {
  private static final int POLLS_PER_ROUND = 80;
  private static final int STILL_ROUNDS = 2;

  /** What a rank tells the others. The lists are by destination. */
  record Tally(int rank, int position, int barriers, List<Integer> sent, List<Integer> withdrawn) {}

  /** Unwinds the statement in which a rank is stuck. */
  static final class Stuck extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Stuck() {
      super(null, null, false, false);
    }
  }

  private final Traffic traffic;
  private final Trial trial;
  private final Rank me;
  private List<Tally> tallies = List.of();
  private int stillRounds;
  private boolean patient;

  Lull(Traffic traffic, Trial trial) {
    this.traffic = traffic;
    this.trial = trial;
    me = traffic.dialect.me;
  }

  /** Whether calls have to be polled for, since they may never return. */
  boolean polls() {
    return trial.waiting() != Waiting.BLOCKING;
  }

  /** Whether the ranks have given up only after a long wait. */
  boolean wasPatient() {
    return patient;
  }

  /** Repeats a call of the statement at a position until it is true, or the ranks are stuck. */
  void await(int position, BooleanSupplier call) {
    if (!polls()) {
      me.poll(call);
      return;
    }
    while (!(patient ? me.eventually(call) : pollBriefly(call))) {
      if (confer(position)) {
        throw new Stuck();
      }
    }
  }

  static boolean pollBriefly(BooleanSupplier call) {
    for (int i = 0; i < POLLS_PER_ROUND; i++) {
      if (call.getAsBoolean()) {
        return true;
      }
    }
    return false;
  }

  /** Waits until the other ranks have finished too, or are stuck. */
  void finish() {
    boolean ended = false;
    while (!ended) {
      ended = confer(FINISHED);
    }
  }

  private boolean confer(int position) {
    List<Integer> before = positions();
    gather(position);
    List<Integer> now = positions();
    if (Collections.frequency(now, FINISHED) == now.size()) {
      patient = false;
      return true;
    } else if (!now.equals(before)) {
      stillRounds = 0;
      patient = false;
      return false;
    } else if (patient || ++stillRounds < STILL_ROUNDS) {
      return patient;
    }
    patient = trial.waiting() == Waiting.PATIENT || !trial.deadlocks().contains(now);
    return !patient;
  }

  private List<Integer> positions() {
    return tallies.stream().map(Tally::position).toList();
  }

  /** What every rank has said last, by rank. */
  List<Tally> tallies() {
    return tallies;
  }

  /** Has every rank say it again. */
  void gather(int position) {
    var mine = new ArrayList<>(List.of(traffic.dialect.rank, position, traffic.barriers));
    Arrays.stream(traffic.sent).forEach(mine::add);
    Arrays.stream(traffic.withdrawn).forEach(mine::add);
    var all = new ArrayList<Tally>();
    int sentEnd = 3 + me.size();
    for (String text : me.exchange(Numbers.encode(mine))) {
      List<Integer> n = Numbers.decode(text);
      all.add(
          new Tally(
              n.get(0), n.get(1), n.get(2), n.subList(3, sentEnd), n.subList(sentEnd, n.size())));
    }
    all.sort(Comparator.comparingInt(Tally::rank));
    tallies = all;
  }
}
