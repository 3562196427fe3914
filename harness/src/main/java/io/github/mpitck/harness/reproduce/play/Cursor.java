package io.github.mpitck.harness.reproduce.play;

import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.Step;
import io.github.mpitck.harness.reproduce.script.Step.Kind;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** Follows a list of steps, and finds the one that the test takes next. */
final class Cursor {
  private final List<Step> steps;
  private final IntFunction<Cell> places;
  private int next;

  /** A step of the script, the place of its first atom, and whether it came in its turn. */
  record Found(Step step, Cell place, boolean inTurn) {}

  Cursor(List<Step> steps, IntFunction<Cell> places) {
    this.steps = steps;
    this.places = places;
  }

  /** The index of the step that is due. */
  int next() {
    return next;
  }

  boolean isAtEnd() {
    return next == steps.size();
  }

  /** Passes over queries, and checks too if it is tolerant. A query may also be asked again. */
  Optional<Found> find(Predicate<Step> wanted, boolean tolerant) {
    for (int i = next; i < steps.size(); i++) {
      Step step = steps.get(i);
      if (wanted.test(step)) {
        var found = new Found(step, places.apply(i), i == next);
        next = i + 1;
        return Optional.of(found);
      }
      if (!step.isQuery() && !(tolerant && isCheck(step.kind()))) {
        break;
      }
    }
    for (int i = next - 1; i >= 0; i--) {
      Step step = steps.get(i);
      if (wanted.test(step) && step.isQuery()) {
        return Optional.of(new Found(step, places.apply(i), false));
      }
    }
    return Optional.empty();
  }

  static boolean isCheck(Kind kind) {
    return kind == Kind.CHECK || kind == Kind.CHECKED;
  }
}
