package io.github.mpitck.harness.reproduce.script;

import io.github.mpitck.harness.reproduce.script.Step.Kind;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One rank's run of a test.
 *
 * @param versions for each buffer, its contents in order of time; none if it is opaque
 * @param functions the type of each callback
 * @param checks what is known of the checks, by the time of their ends
 */
public record Script(
    int rank,
    List<Step> steps,
    List<List<Version>> versions,
    List<Class<?>> functions,
    Map<Integer, Check> checks) {

  /**
   * A check that was made. The end of the test counts as one with no rule.
   *
   * @param where its line, as a violation cites it
   * @param calls the latest calls by then, as a violation's evidence has them
   */
  public record Check(String rule, String where, List<String> calls) {}

  /** The step that a place is in, unless this run has none there. */
  public Optional<Step> stepOf(Cell cell) {
    Step step = steps.get(cell.step());
    if (cell.function() == Cell.NONE) {
      return Optional.of(step);
    }
    return step.invocationsOf(cell.function()).reversed().stream()
        .findFirst()
        .flatMap(
            run -> cell.inner() == Cell.NONE ? Optional.of(run) : at(run.children(), cell.inner()));
  }

  /** The operand that a place of this run is in. */
  public Operand operandOf(Cell cell) {
    return stepOf(cell).orElseThrow().operands().get(cell.operand());
  }

  /** What the library answered at a place, unless this run has none there. */
  public Optional<Atom> answerAt(Cell cell) {
    if (cell.follower().isPresent()) {
      List<Integer> order = steps.get(cell.step()).children().stream().map(Step::function).toList();
      int later = order.lastIndexOf(cell.follower().getAsInt());
      return Optional.of(Atom.of(later < 0 || order.lastIndexOf(cell.function()) < later));
    }
    if (cell.isAboutRuns()) {
      return Optional.of(
          new Atom.Num(steps.get(cell.step()).invocationsOf(cell.function()).size()));
    }
    return stepOf(cell)
        .flatMap(step -> at(step.operands(), cell.operand()))
        .flatMap(operand -> at(operand.answered(), cell.element()));
  }

  /** Whether a place holds the class of what a call returned. */
  public boolean isReturned(Cell cell) {
    return !cell.isAboutRuns()
        && cell.element() == 0
        && operandOf(cell).declared().equals(Operand.RETURNED);
  }

  /** Whether a place holds a constant that each library chooses. */
  public boolean isConstant(Cell cell) {
    return !cell.isAboutRuns() && stepOf(cell).orElseThrow().kind() == Kind.CONSTANT;
  }

  /** What a buffer holds once the steps before an index are over, unless it does not exist yet. */
  public Optional<MemorySegment> contents(int buffer, int step) {
    int time = step == 0 ? 0 : steps.get(step - 1).time();
    return at(versions, buffer).orElse(List.of()).reversed().stream()
        .filter(version -> version.time() <= time)
        .findFirst()
        .map(Version::image);
  }

  private static <T> Optional<T> at(List<T> list, int index) {
    return index < list.size() ? Optional.of(list.get(index)) : Optional.empty();
  }
}
