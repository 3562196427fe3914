package io.github.mpitck.harness.reproduce.play;

import io.github.mpitck.harness.memory.Slabs;
import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.reproduce.script.Subject;
import java.util.HashSet;
import java.util.Set;

/** Runs one rank of a test again and again, with its script in place of a library. */
public final class Replays {
  private final Subject subject;
  private final Script script;
  private final Slabs slabs = new Slabs();
  private final Set<Cell> fieldsRead = new HashSet<>();

  /**
   * Replays the script once as it is.
   *
   * @throws NoProgramException if the test does not follow it
   */
  public Replays(Subject subject, Script script) {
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
    return new Replay(subject, script, change, slabs, new HashSet<>()).run();
  }
}
