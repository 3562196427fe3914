package io.github.mpitck.harness.reproduce.play;

import io.github.mpitck.harness.reproduce.script.Cell;
import java.util.List;
import java.util.Map;

/**
 * What a test made of a change. A position is the index of the step that would have come next.
 *
 * @param position where it first failed, or else where it left the script
 * @param end how far it came
 * @param failures the checks that failed before it left the script
 * @param observations those that were not as recorded, by position
 * @param shifts by how much numbers that the test passes differed from those recorded
 */
public record Effect(
    Kind kind,
    int position,
    int end,
    List<Failure> failures,
    Map<Integer, String> observations,
    Map<Cell, Long> shifts) {

  /** The effect of no change. */
  public static final Effect NONE = new Effect(Kind.SAME, 0, 0, List.of(), Map.of(), Map.of());

  /** How a replay ends. */
  public enum Kind {
    /** The test took the same steps. */
    SAME,
    /** It accused the library. */
    FAILURE,
    /** It took other steps, with no complaint so far. */
    BRANCH,
    /** It wanted another turn of a polling loop. */
    REPEAT
  }

  /** An accusation. The rule is empty if it was an error outside any check. */
  public record Failure(int position, String rule, String expected) {}

  /** Leaving the script at a position. */
  public static Effect branch(int position) {
    return new Effect(Kind.BRANCH, position, position, List.of(), Map.of(), Map.of());
  }

  /** Whether the test did anything different. */
  public boolean matters() {
    return kind != Kind.SAME || !observations.isEmpty() || !shifts.isEmpty();
  }

  /** Whether a program has to treat the two in the same way. */
  public boolean isLike(Effect other) {
    return kind == other.kind && observations.equals(other.observations);
  }

  /** Whether a check failed at a position. */
  public boolean failsAt(int at) {
    return failures.stream().anyMatch(failure -> failure.position == at);
  }
}
