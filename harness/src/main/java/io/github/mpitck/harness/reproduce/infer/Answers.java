package io.github.mpitck.harness.reproduce.infer;

import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Direction;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.harness.reproduce.play.Replays;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.Operand;
import io.github.mpitck.harness.reproduce.script.Script;
import io.github.mpitck.harness.reproduce.script.Step;
import io.github.mpitck.harness.reproduce.script.Step.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Lists the answers in a script that are worth changing. */
final class Answers {
  private final Replays replays;
  private final Script script;
  private final List<Cell> cells = new ArrayList<>();
  private final SortedSet<Integer> functions = new TreeSet<>();
  private final Set<Atom> ownStatuses = new HashSet<>();

  private Answers(Replays replays) {
    this.replays = replays;
    script = replays.script();
  }

  /** In the order of the steps, and within a step what it returned first. */
  static List<Cell> of(Replays replays, BitSet omitted) {
    var answers = new Answers(replays);
    for (int i = 0; i < replays.script().steps().size(); i++) {
      if (!omitted.get(i)) {
        answers.addStep(i);
      }
    }
    return answers.cells;
  }

  private void addStep(int index) {
    Step step = script.steps().get(index);
    step.operands().forEach(operand -> ownStatuses.addAll(operand.given()));
    addOperands(step, Cell.of(index, 0, 0));
    for (int function : functions) {
      List<Step> runs = step.invocationsOf(function);
      long everywhere =
          step.flattened()
              .filter(s -> s.kind() == Kind.CALLBACK && s.function() == function)
              .count();
      if (everywhere != runs.size()) {
        continue;
      }
      if (!runs.isEmpty() || mayRun(step, function)) {
        cells.add(Cell.runsOf(index, function));
      }
      if (!runs.isEmpty()) {
        int next = step.children().stream().map(Step::function).toList().lastIndexOf(function) + 1;
        if (next < step.children().size()) {
          Cell order = Cell.orderOf(index, function, step.children().get(next).function());
          cells.add(order);
        }
        addOperands(runs.getLast(), new Cell(index, function, Cell.NONE, 0, 0));
        List<Step> body = runs.getLast().children();
        for (int i = 0; i < body.size(); i++) {
          addOperands(body.get(i), new Cell(index, function, i, 0, 0));
        }
      }
    }
    step.flattened()
        .flatMap(each -> each.operands().stream())
        .flatMap(operand -> operand.given().stream())
        .forEach(
            atom -> {
              if (atom instanceof Atom.Callback(int id)) {
                functions.add(id);
              }
            });
  }

  /** A callback with no result is an error handler, or is called for what a buffer is to hold. */
  private boolean mayRun(Step step, int function) {
    Procedure declaration = Procedure.declaredIn(script.functions().get(function)).getFirst();
    return declaration.method().getReturnType() == void.class
        ? step.failed()
        : step.kind() == Kind.CALL
            && step.operands().stream()
                .anyMatch(o -> o.holdsHandles() && o.given().stream().anyMatch(Answers::isLive));
  }

  private static boolean isLive(Atom atom) {
    return atom instanceof Atom.Held held && held.isLive();
  }

  private void addOperands(Step step, Cell place) {
    var found = new ArrayList<Cell>();
    for (int i = 0; i < step.operands().size(); i++) {
      Operand operand = step.operands().get(i);
      for (int e = 0; e < operand.answered().size(); e++) {
        if (isWorthwhile(step, operand, place.at(i, e))) {
          found.add(place.at(i, e));
        }
      }
    }
    found.sort(Comparator.comparingInt(cell -> precedence(script.operandOf(cell))));
    cells.addAll(found);
  }

  private boolean isWorthwhile(Step step, Operand operand, Cell cell) {
    Atom answer = operand.answered().get(cell.element());
    if (step.kind() == Kind.CALLBACK) {
      return operand.declared().type() == Status.class
          ? ownStatuses.contains(answer)
          : operand.declared().direction() != Direction.OUT;
    } else if (operand.elementType() == Status.class) {
      return replays.reads(cell);
    }
    return !answer.equals(new Atom.Held(null));
  }

  /** An error, a flag or an index explains the rest of what a call says. */
  private static int precedence(Operand operand) {
    if (operand.declared().equals(Operand.RETURNED)) {
      return 0;
    }
    return operand.holdsHandles() || operand.elementType() == Status.class ? 2 : 1;
  }
}
