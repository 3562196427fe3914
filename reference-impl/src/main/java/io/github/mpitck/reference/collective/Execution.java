package io.github.mpitck.reference.collective;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.reference.engine.Engine;
import io.github.mpitck.reference.engine.Task;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.request.Operation;
import io.github.mpitck.reference.request.Outcome;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run through a schedule. It stops after the first round that has an error. */
public final class Execution implements Operation, Task {
  private final Iterator<List<Supplier<Operation>>> rounds;
  private final List<Operation> running = new ArrayList<>();
  private @Nullable Outcome outcome;

  private Execution(List<List<Supplier<Operation>>> rounds) {
    this.rounds = rounds.iterator();
  }

  static Execution start(Engine engine, List<List<Supplier<Operation>>> rounds) {
    var execution = new Execution(rounds);
    engine.carryOn(execution);
    return execution;
  }

  static Outcome failure(MpiError error) {
    return new Outcome(Mpi.ANY_SOURCE, Mpi.ANY_TAG, 0, false, error);
  }

  @Override
  public boolean advance() {
    boolean advanced = false;
    while (outcome == null && running.stream().allMatch(step -> step.outcome() != null)) {
      advanced = true;
      try {
        nextRound();
      } catch (MpiError error) {
        outcome = failure(error);
      }
    }
    return advanced;
  }

  private void nextRound() {
    for (Operation step : running) {
      MpiError error = Objects.requireNonNull(step.outcome()).error();
      if (error != null) {
        throw error;
      }
    }
    running.clear();
    if (rounds.hasNext()) {
      rounds.next().forEach(step -> running.add(step.get()));
    } else {
      outcome = Outcome.EMPTY;
    }
  }

  @Override
  public boolean isOver() {
    return outcome != null;
  }

  @Override
  public @Nullable Outcome outcome() {
    return outcome;
  }

  @Override
  public void cancel() {
    throw new MpiError(ErrorClass.ERR_REQUEST, "a collective operation cannot be cancelled");
  }
}
