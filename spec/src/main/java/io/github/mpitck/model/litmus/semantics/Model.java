package io.github.mpitck.model.litmus.semantics;

import io.github.mpitck.model.litmus.program.LitmusException;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.program.Statement;
import io.github.mpitck.model.litmus.semantics.State.Flag;
import io.github.mpitck.model.litmus.semantics.State.Stage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds every final state of a program. */
public final class Model {
  public static final int DEFAULT_STATE_LIMIT = 1_000_000;

  /** A larger state costs more time and memory, and so counts as several. */
  private static final int BYTES_PER_STATE = 256;

  private final Map<FinalState, Execution> endings = new LinkedHashMap<>();
  private final Set<Statement> unobservable = new LinkedHashSet<>();

  private final boolean stopsAtDeadlock;

  private Model(boolean stopsAtDeadlock) {
    this.stopsAtDeadlock = stopsAtDeadlock;
  }

  /** {@link #check(Program, int)} with the default limit. */
  public static Answer check(Program program) {
    return check(program, DEFAULT_STATE_LIMIT);
  }

  /**
   * Searches a program's executions.
   *
   * @throws LitmusException if one of them is erroneous
   * @throws TooManyStatesException if they have more states than the limit
   */
  public static Answer check(Program program, int limit) {
    var operations = new Operations(program);
    return new Model(false).search(operations, new Reduction(operations)::steps, limit);
  }

  /** The same, but empty as soon as it is clear that the program can deadlock. */
  public static Optional<Answer> checkIfSafe(Program program, int limit) {
    var operations = new Operations(program);
    return Optional.of(new Model(true).search(operations, new Reduction(operations)::steps, limit))
        .filter(answer -> !answer.canDeadlock());
  }

  /** The same answer from every order of the steps, against which the reduction is tested. */
  static Answer checkUnreduced(Program program, int limit) {
    return new Model(false).search(new Operations(program), Semantics::allSteps, limit);
  }

  /** A state whose successors are null is neither followed nor final. */
  private Answer search(
      Operations operations, Function<State, @Nullable List<Step>> successors, int limit) {
    var start = new State(operations);
    int affordable = limit / Math.ceilDiv(start.byteSize(), BYTES_PER_STATE);
    var seen = new HashSet<State>();
    var open = new ArrayDeque<>(List.of(new Execution(start, successors, null)));
    while (!open.isEmpty()) {
      Execution execution = open.pop();
      if (!seen.add(execution.state)) {
        continue;
      }
      if (seen.size() > affordable) {
        throw new TooManyStatesException(affordable);
      }
      List<Step> steps = successors.apply(execution.state);
      if (steps == null) {
        continue;
      }
      if (steps.isEmpty()) {
        FinalState ending = ending(execution.state);
        endings.putIfAbsent(ending, execution);
        if (stopsAtDeadlock && ending.isDeadlock()) {
          break;
        }
      }
      for (int i = steps.size() - 1; i >= 0; i--) {
        open.push(execution.then(steps, i));
      }
    }
    return new Answer(operations.program, endings, seen.size(), unobservable);
  }

  private FinalState ending(State state) {
    var values = new ArrayList<Integer>();
    for (Name name : state.program().names()) {
      values.add(state.value(name));
    }
    var unreceived = new ArrayList<FinalState.Leftover>();
    for (Operation operation : state.operations.all()) {
      Stage stage = state.stage(operation);
      if (operation.isSend() && (stage == Stage.PENDING || stage == Stage.CLAIMED)) {
        unreceived.add(new FinalState.Leftover(state.peer(operation), operation.message()));
      }
      if (state.is(operation, Flag.FREED)
          && (operation.isSend() ? operation.cancellable() : stage != Stage.CANCELLED)) {
        unobservable.add(operation.statement());
      }
    }
    var stuckAt = new ArrayList<Integer>();
    for (int rank = 0; rank < state.program().size(); rank++) {
      stuckAt.add(state.statement(rank) == null ? FinalState.FINISHED : state.position(rank));
    }
    return new FinalState(values, unreceived, stuckAt);
  }
}
