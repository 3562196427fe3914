package io.github.mpitck.model.litmus.semantics;

import io.github.mpitck.model.litmus.program.Action;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Statement;

/**
 * A send or receive that a statement starts. There are no loops, so it is started at most once.
 *
 * @param index its place in the program, and so in its rank's order
 * @param cancellable whether the program has a {@code cancel} for its request
 */
record Operation(
    int index, int rank, Statement statement, Action.Transfer transfer, boolean cancellable) {

  boolean isSend() {
    return transfer instanceof Action.Send;
  }

  boolean hasMode(Action.Mode mode) {
    return transfer instanceof Action.Send send && send.mode() == mode;
  }

  /** The index of the message that a send carries. */
  int message() {
    return ((Action.Send) transfer).message();
  }

  /** The variable that a receive fills. */
  Name variable() {
    return transfer instanceof Action.MatchedReceive matched
        ? matched.variable()
        : ((Action.Receive) transfer).variable();
  }

  @Override
  public String toString() {
    return "the %s of line %d".formatted(isSend() ? "send" : "receive", statement.line());
  }
}
