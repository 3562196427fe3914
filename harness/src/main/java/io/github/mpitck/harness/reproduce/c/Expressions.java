package io.github.mpitck.harness.reproduce.c;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Predefined;
import io.github.mpitck.api.declaration.IntKind;
import io.github.mpitck.harness.reproduce.infer.Condition;
import io.github.mpitck.harness.reproduce.infer.Condition.Compare;
import io.github.mpitck.harness.reproduce.infer.Condition.Relation;
import io.github.mpitck.harness.reproduce.infer.Plan;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.reproduce.script.Operand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Knows where the program of one rank keeps each answer and buffer, and writes what uses them. */
final class Expressions {
  private final Plan plan;
  private final Variables variables;
  private final Map<Cell, Supplier<String>> answers = new HashMap<>();
  final List<Variable> buffers = new ArrayList<>();
  final Map<Integer, Variable> statuses = new HashMap<>();

  Expressions(Plan plan, Variables variables) {
    this.plan = plan;
    this.variables = variables;
  }

  /** Notes an answer that nothing can overwrite. The text is made if it is ever needed. */
  void define(Cell cell, Supplier<String> text) {
    answers.put(cell, text);
  }

  /** Notes an answer in a variable. If it is needed after another write, the piece saves it. */
  void define(Cell cell, Variable variable, String type, Supplier<String> text, Piece piece) {
    int writes = variable.writes;
    define(
        cell,
        () -> {
          if (variable.writes == writes) {
            return text.get();
          }
          Variable saved =
              variables.scalar(
                  type, "saved_" + type.replaceAll("MPI_|\\W", "").toLowerCase(Locale.ROOT));
          piece.after.add(new Line(saved + " = " + text.get() + ";"));
          define(cell, saved::toString);
          return saved.toString();
        });
  }

  String of(Cell cell) {
    Supplier<String> text = answers.get(cell);
    if (text == null) {
      throw new NoProgramException("the test depends on an answer that C cannot keep for it");
    }
    return text.get();
  }

  /** A number that the test passes: as recorded, or computed from the answers that it follows. */
  String number(Cell place, IntKind kind, long recorded) {
    List<Plan.Term> terms = plan.formulas().getOrDefault(place, List.of());
    if (terms.isEmpty()) {
      return Spelling.number(kind, recorded);
    }
    var text = new StringBuilder();
    long rest = recorded;
    for (Plan.Term term : terms) {
      rest -=
          term.factor() * ((Atom.Num) plan.script().answerAt(term.answer()).orElseThrow()).value();
      text.append(term.factor() < 0 ? (text.isEmpty() ? "-" : " - ") : text.isEmpty() ? "" : " + ");
      text.append(Math.abs(term.factor()) == 1 ? "" : Math.abs(term.factor()) + " * ");
      text.append(of(term.answer()));
    }
    return Spelling.plus(text.toString(), rest);
  }

  /** Any atom but a live handle or a callback. */
  String atom(Cell place, IntKind kind, Atom atom) {
    return switch (atom) {
      case Atom.Num(long value) -> number(place, kind, value);
      case Atom.Spelled(String text) -> text;
      case Atom.Wild(long address) -> Spelling.wild(address);
      case Atom.Address(int buffer, long offset) -> {
        String distance = number(place, IntKind.PLAIN, offset);
        yield buffers.get(buffer) + (distance.equals("0") ? "" : " + " + distance);
      }
      case Atom.StatusAt(int id) when statuses.containsKey(id) -> "&" + statuses.get(id);
      case Atom.Held(Predefined name) -> name.cName();
      default -> throw new NoProgramException("the test uses a value that C cannot name");
    };
  }

  String of(Condition condition) {
    return switch (condition) {
      case Condition.All(List<Condition> parts) -> parts.isEmpty() ? "1" : joined(parts, " && ");
      case Condition.Any(List<Condition> parts) -> parts.isEmpty() ? "0" : joined(parts, " || ");
      case Condition.Contents contents -> {
        String agrees =
            Bytes.agreeing(
                buffers.get(contents.buffer()).toString(), contents.image(), contents.bytes());
        yield contents.same() ? agrees : "!(" + agrees + ")";
      }
      case Compare compare -> comparison(compare);
    };
  }

  private String joined(List<Condition> parts, String operator) {
    return parts.stream()
        .map(part -> part instanceof Compare ? of(part) : "(" + of(part) + ")")
        .collect(Collectors.joining(operator));
  }

  private String comparison(Compare compare) {
    Cell cell = compare.cell();
    Relation relation = compare.relation();
    boolean equality = relation == Relation.EQUAL || relation == Relation.UNEQUAL;
    String right;
    if (compare.base().isPresent()) {
      right = Spelling.plus(value(compare.base().get()), ((Atom.Num) compare.value()).value());
    } else if (compare.value().equals(Atom.of(ErrorClass.SUCCESS))) {
      return of(cell) + " " + relation.symbol + " MPI_SUCCESS";
    } else if (cell.isAboutRuns()) {
      right = atom(cell, IntKind.PLAIN, compare.value());
    } else {
      Operand operand = plan.script().operandOf(cell);
      if (operand.elementType() == boolean.class) {
        boolean isFalse = compare.value().equals(Atom.of(false)) == (relation == Relation.EQUAL);
        return (isFalse ? "!" : "") + of(cell);
      }
      IntKind kind = equality ? operand.kindOf(cell.element()) : IntKind.PLAIN;
      right = atom(Cell.of(Cell.NONE, 0, 0), kind, compare.value());
    }
    return value(cell) + " " + relation.symbol + " " + right;
  }

  /** An answer, or the class if it is what a call returned. */
  String value(Cell cell) {
    return plan.script().isReturned(cell) ? "class_of(" + of(cell) + ")" : of(cell);
  }
}
