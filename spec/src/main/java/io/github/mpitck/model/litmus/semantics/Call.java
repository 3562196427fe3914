package io.github.mpitck.model.litmus.semantics;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.program.Statement;
import io.github.mpitck.model.litmus.program.Term;
import io.github.mpitck.model.litmus.program.Values;
import io.github.mpitck.model.litmus.semantics.State.Flag;
import io.github.mpitck.model.litmus.semantics.State.Stage;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A rank at one of its statements, and what that rank can read there. */
record Call(State state, int rank, Statement statement) implements Values {
  /** The call that an unfinished rank is at. */
  static Call of(State state, int rank) {
    return new Call(state, rank, requireNonNull(state.statement(rank)));
  }

  /** The operations that the statement starts. */
  List<Operation> operations() {
    return state.operations.at(rank, state.position(rank));
  }

  /** Whether it is a blocking send or receive that has started, and now waits. */
  boolean isUnderWay() {
    return !operations().isEmpty() && state.stage(operations().getFirst()) != Stage.UNSTARTED;
  }

  /** A step that leaves the rank in the call. */
  Step within(String rule, Supplier<String> what, Consumer<State> effect) {
    return new Step(
        rule,
        () ->
            "rank %d, line %d: '%s' %s"
                .formatted(rank, statement.line(), statement.text(), what.get()),
        effect);
  }

  /** A step that ends the call. */
  Step ending(String rule, Supplier<String> what, Consumer<State> effect) {
    return within(
        rule,
        what,
        next -> {
          effect.accept(next);
          next.advance(rank);
        });
  }

  int number(Term term) {
    if (term instanceof Term.Literal(int value)) {
      return value;
    }
    return term.in(this)
        .orElseThrow(() -> erroneous("'" + ((Term.Read) term).name() + "' holds nothing"));
  }

  @Override
  public Program program() {
    return state.program();
  }

  @Override
  public int of(Name name) {
    requireIdle(name);
    return state.value(name);
  }

  /** Until an operation is completed, neither its buffer nor its fate may be looked at (§3.7.2). */
  void requireIdle(Name name) {
    for (Operation operation : state.operations.all()) {
      if (operation.rank() == rank
          && (state.is(operation, Flag.ACTIVE) || state.is(operation, Flag.FREED))
          && (name.kind().isRequest()
              ? operation.equals(state.target(name))
              : !operation.isSend() && operation.variable().equals(name))) {
        throw erroneous("'" + name + "' is used before " + operation + " has been completed");
      }
    }
  }

  RuntimeException erroneous(String why) {
    return statement.mistake("the program is erroneous: there is an execution in which " + why);
  }
}
