package io.github.mpitck.harness.reproduce.play;

import io.github.mpitck.harness.memory.Slabs;
import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.reproduce.script.Subject;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs one rank of a test again and again, with its script in place of a library. */
public final class Replays {
  private final Subject subject;
  private final Script script;
  private final Map<Integer, Integer> localChecks;
  private final Slabs slabs = new Slabs();
  private final Set<Cell> fieldsRead = new HashSet<>();

  /**
   * Replays the script once as it is.
   *
   * @param localChecks by position, the end of a check in which a library has no say about data
   * @throws NoProgramException if the test does not follow it
   */
  public Replays(Subject subject, Script script, Map<Integer, Integer> localChecks) {
    this.localChecks = localChecks;
    this.subject = subject;
    this.script = script;
    if (new Replay(subject, script, Change.NONE, slabs, fieldsRead).run().matters()) {
      throw new NoProgramException("the test does not repeat itself when it gets the same answers");
    }
  }

  /** The script. */
  public Script script() {
    return script;
  }

  /** Whether the test reads a field of a status. */
  public boolean reads(Cell field) {
    return fieldsRead.contains(field);
  }

  /** What the test makes of a change. */
  public Effect with(Change change) {
    slabs.recycle();
    Effect effect = new Replay(subject, script, change, slabs, new HashSet<>()).run();
    Integer end = localChecks.get(effect.position());
    if (effect.kind() != Effect.Kind.BRANCH || end == null || !isAboutLayout(change)) {
      return effect;
    }
    // The test has found a fault, and makes more calls only to shrink it or to name its rule.
    var failure = new Effect.Failure(end, script.steps().get(end).name(), "");
    return new Effect(Effect.Kind.FAILURE, end, end, List.of(failure), Map.of(), Map.of());
  }

  private boolean isAboutLayout(Change change) {
    return change.answers().keySet().stream()
        .allMatch(
            cell ->
                script.steps().get(cell.step()).name().matches("MPI_Type_(size|get_.*extent).*")
                    && !script.isReturned(cell));
  }
}
