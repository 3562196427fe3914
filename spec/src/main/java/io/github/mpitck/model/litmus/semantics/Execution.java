package io.github.mpitck.model.litmus.semantics;

import io.github.mpitck.model.litmus.program.Action;
import java.util.ArrayList;
import java.util.List;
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

  final State state;
  private final @Nullable Execution before;
  private final @Nullable Step last;

  Execution(State start) {
    this(start, null, null);
  }

  private Execution(State state, @Nullable Execution before, @Nullable Step last) {
    this.state = state;
    this.before = before;
    this.last = last;
  }

  Execution then(Step step) {
    return new Execution(state.after(step), this, step);
  }

  /** Its steps, from the first. */
  public List<Entry> steps() {
    var steps = new ArrayList<Entry>();
    for (Execution at = this; at != null && at.last != null; at = at.before) {
      steps.add(new Entry(at.last.words().get(), at.last.rule()));
    }
    return steps.reversed();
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
