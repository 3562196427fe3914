package io.github.mpitck.model.litmus.semantics;

import io.github.mpitck.model.litmus.program.Action;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One way from the start of a program to a state. */
public final class Execution {
  /**
   * A step, in words.
   *
   * @param rule the id of the rule that permits it, or empty if it is no MPI call
   */
  public record Entry(String words, String rule) {}

  /** The steps that were taken, last first, each by its place among those that were offered. */
  record Trail(@Nullable Trail before, int choice) {}

  final State state;
  private final Function<State, @Nullable List<Step>> successors;
  private final @Nullable Trail trail;

  Execution(State state, Function<State, @Nullable List<Step>> successors, @Nullable Trail trail) {
    this.state = state;
    this.successors = successors;
    this.trail = trail;
  }

  Execution then(List<Step> offered, int choice) {
    return new Execution(state.after(offered.get(choice)), successors, new Trail(trail, choice));
  }

  /**
   * Its steps, from the first. They are taken again, since keeping them all would fill the memory.
   */
  public List<Entry> steps() {
    var choices = new ArrayDeque<Integer>();
    for (Trail at = trail; at != null; at = at.before()) {
      choices.push(at.choice());
    }
    var entries = new ArrayList<Entry>();
    var now = new State(state.operations);
    for (int choice : choices) {
      Step step = Objects.requireNonNull(successors.apply(now)).get(choice);
      entries.add(new Entry(step.words().get(), step.rule()));
      now = now.after(step);
    }
    return entries;
  }

  /** What a rank that is stuck at the end waits for. */
  public String awaitedBy(int rank) {
    Call call = Call.of(state, rank);
    Completion completion = Completion.in(call);
    if (completion == null) {
      return call.statement().action() instanceof Action.Barrier
          ? "rank " + Semantics.firstOutsideBarrier(state) + " to enter the barrier"
          : "a message";
    }
    boolean any = call.statement().action() instanceof Action.Complete form && form.any();
    return completion.unfinished().stream()
        .map(operation -> needOf(operation, call))
        .collect(Collectors.joining(any ? " or " : " and "));
  }

  private String needOf(Operation operation, Call call) {
    String need = operation.isSend() ? "a receive on rank " + state.peer(operation) : "a message";
    return operation.statement().equals(call.statement())
        ? need
        : need + " (line " + operation.statement().line() + ")";
  }
}
