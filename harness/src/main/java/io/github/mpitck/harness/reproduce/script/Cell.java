package io.github.mpitck.harness.reproduce.script;

import java.util.OptionalInt;

/**
 * The place of one atom in a script.
 *
 * @param step the index of the step
 * @param function the callback in that step, or {@link #NONE}
 * @param inner the step within that callback, or {@link #NONE} for the callback's own operands
 * @param operand {@link #NONE} for how often or when the callback ran
 */
public record Cell(int step, int function, int inner, int operand, int element) {
  public static final int NONE = -1;

  /** A place outside any callback. */
  public static Cell of(int step, int operand, int element) {
    return new Cell(step, NONE, NONE, operand, element);
  }

  /** How often a callback ran in a step. */
  public static Cell runsOf(int step, int function) {
    return new Cell(step, function, NONE, NONE, 0);
  }

  /** Whether the last run of a callback in a step came before that of another. */
  public static Cell orderOf(int step, int function, int follower) {
    return new Cell(step, function, NONE, NONE, follower + 1);
  }

  /** The other callback, if it is {@link #orderOf}. */
  public OptionalInt follower() {
    return isAboutRuns() && element > 0 ? OptionalInt.of(element - 1) : OptionalInt.empty();
  }

  /** Whether it is {@link #runsOf} or {@link #orderOf}. */
  public boolean isAboutRuns() {
    return operand == NONE;
  }

  /** Another place in the same step. */
  public Cell at(int otherOperand, int otherElement) {
    return new Cell(step, function, inner, otherOperand, otherElement);
  }
}
