package io.github.mpitck.harness.reproduce.script;

/**
 * The place of one atom in a script.
 *
 * @param step the index of the step
 * @param function the callback in that step, or {@link #NONE}
 * @param inner the step within that callback, or {@link #NONE} for the callback's own operands
 * @param operand {@link #NONE} for the number of times that the callback ran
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

  /** Whether it is {@link #runsOf}. */
  public boolean countsRuns() {
    return operand == NONE;
  }

  /** Another place in the same step. */
  public Cell at(int otherOperand, int otherElement) {
    return new Cell(step, function, inner, otherOperand, otherElement);
  }
}
