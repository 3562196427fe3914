package io.github.mpitck.model.litmus.semantics;

import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Program;
import io.github.mpitck.model.litmus.program.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * How an execution has ended, in the model or on a library.
 *
 * @param values what each name holds, by its index, as {@link Values#of} gives it
 * @param unreceived the messages that are left over
 * @param stuckAt for each rank the position of the statement that it is stuck in, or {@link
 *     #FINISHED}
 */
public record FinalState(List<Integer> values, List<Leftover> unreceived, List<Integer> stuckAt) {
  public static final int FINISHED = -1;

  private static final Comparator<Leftover> ORDER =
      (a, b) -> a.dest != b.dest ? a.dest - b.dest : a.message - b.message;

  /** The message with an index in {@link Program#messages}, which was sent to a rank. */
  public record Leftover(int dest, int message) {}

  /** Puts the leftovers in one order, so that equal endings are equal. */
  public FinalState {
    unreceived = new ArrayList<>(unreceived);
    unreceived.sort(ORDER);
  }

  public boolean isDeadlock() {
    return Collections.frequency(stuckAt, FINISHED) < stuckAt.size();
  }

  /** This state as a claim of a program sees it. */
  public Values in(Program program) {
    return new Values() {
      @Override
      public Program program() {
        return program;
      }

      @Override
      public int of(Name name) {
        return values.get(name.index());
      }

      @Override
      public boolean deadlock() {
        return isDeadlock();
      }

      @Override
      public boolean unreceived() {
        return !unreceived.isEmpty();
      }
    };
  }
}
