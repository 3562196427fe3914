package io.github.mpitck.reference.policy;

/**
 * The choices that the standard leaves to a collective operation.
 *
 * @param synchronizing whether each waits for every rank (§6.1). The ranks then compare their
 *     calls.
 * @param association how a reduction is bracketed (§6.9.1)
 * @param reversing whether a commutative operation takes its operands from the highest rank down
 * @param chunk the most elements that a user's function is given at once (§6.9.5)
 */
public record CollectivePolicy(
    boolean synchronizing, Association association, boolean reversing, int chunk) {
  /** Where the operands of a reduction are split into the two halves that are combined last. */
  public enum Association {
    LEFT,
    RIGHT,
    BALANCED;

    /** How many of some operands, at least two, make up the left half. */
    public int split(int operands) {
      return switch (this) {
        case LEFT -> operands - 1;
        case RIGHT -> 1;
        case BALANCED -> operands / 2;
      };
    }
  }

  static final CollectivePolicy CHECKING =
      new CollectivePolicy(true, Association.LEFT, false, Integer.MAX_VALUE);
  static final CollectivePolicy HASTY =
      new CollectivePolicy(false, Association.RIGHT, true, Integer.MAX_VALUE);
  static final CollectivePolicy PIECEMEAL =
      new CollectivePolicy(false, Association.BALANCED, false, 2);
}
