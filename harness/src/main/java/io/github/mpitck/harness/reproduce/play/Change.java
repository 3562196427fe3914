package io.github.mpitck.harness.reproduce.play;

import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.Cell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a replay departs from its script.
 *
 * @param answers what the library says instead
 * @param tolerant whether to go on when the test only makes other checks than it did
 */
public record Change(Map<Cell, Atom> answers, Optional<Damage> damage, boolean tolerant) {
  /** The script as it is. */
  public static final Change NONE = new Change(Map.of(), Optional.empty(), false);

  /** Bytes of a buffer that are wrong before each step from one index up to another. */
  public record Damage(int buffer, List<Long> offsets, int first, int last) {}

  /** This change and one more answer. */
  public Change and(Cell cell, Atom answer, boolean tolerating) {
    var more = new HashMap<>(answers);
    more.put(cell, answer);
    return new Change(more, damage, tolerant || tolerating);
  }

  /** Only damage. */
  public static Change of(Damage damage) {
    return new Change(Map.of(), Optional.of(damage), false);
  }
}
