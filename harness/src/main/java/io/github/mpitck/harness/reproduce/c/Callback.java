package io.github.mpitck.harness.reproduce.c;

import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.Procedure;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.reproduce.script.Operand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One of a rank's callbacks as a C function. Its body may change from one call of MPI to the next.
 */
final class Callback {
  private final Variables variables;
  private final Procedure declaration;
  private final String stem;
  private final List<Line> prologue = new ArrayList<>();
  private final NavigableMap<Integer, List<Piece>> bodies = new TreeMap<>();
  private final Map<Integer, Piece> callers = new HashMap<>();
  private final Map<Integer, Variable> arguments = new HashMap<>();
  private final Variable ranAt;
  private @Nullable Variable phase;
  final String name;

  /** Counts its runs, once something has asked. */
  final Variable runs;

  Callback(Variables variables, Class<?> type, long sameBefore) {
    this.variables = variables;
    declaration = Procedure.declaredIn(type).getFirst();
    stem = declaration.method().getName() + (sameBefore == 0 ? "" : sameBefore + 1);
    name = stem + "_fn";
    ranAt = variables.scalar("unsigned", stem + "_ran_at");
    runs = variables.scalar("unsigned", stem + "_runs");
  }

  /** Makes it count its runs. */
  void count() {
    once(new Line(runs + "++;"));
  }

  /** Makes it note when it last ran, by a counter that all callbacks share. */
  Variable stamp(Variable clock) {
    once(new Line(ranAt + " = ++" + clock + ";"));
    return ranAt;
  }

  /** The variable in which it keeps its latest argument. */
  Variable argument(Operand operand, int index) {
    String parameter = parameter(operand.declared());
    String type = Spelling.type(declaration.name(), operand);
    boolean status = operand.elementType() == Status.class;
    return arguments.computeIfAbsent(
        index,
        _ -> variables.scalar(status ? type + " *" : type, stem + "_" + parameter + "_seen"));
  }

  /** Makes it keep that argument, and gives the variable. */
  String keep(Operand operand, int index) {
    Variable variable = argument(operand, index);
    boolean indirect =
        operand.declared().direction().isWritten() && operand.elementType() != Status.class;
    once(new Line(variable + " = " + (indirect ? "*" : "") + parameter(operand.declared()) + ";"));
    return variable.toString();
  }

  private void once(Line line) {
    if (!prologue.contains(line)) {
      prologue.add(line);
    }
  }

  static String parameter(Argument argument) {
    return argument.type() == Status.class ? "out" : Spelling.snake(argument.name()) + "_arg";
  }

  /** Notes what it does during a step, whose piece may have to tell it that the time has come. */
  void runs(int step, List<Piece> body, Piece caller) {
    List<Piece> earlier = bodies.putIfAbsent(step, body);
    callers.put(step, caller);
    if (earlier != null && !text(earlier).equals(text(body))) {
      throw new NoProgramException("a callback of the test does something else each time it runs");
    }
  }

  /** The declarator. */
  String signature() {
    var parameters = new StringJoiner(", ");
    for (Argument argument : declaration.arguments()) {
      if (argument.javaIndex() >= 0) {
        var operand = new Operand(argument, List.of(), List.of(), List.of());
        boolean indirect = argument.direction().isWritten() && argument.type() != PointerRef.class;
        String type = Spelling.type(declaration.name(), operand) + (indirect ? " *" : "");
        parameters.add(Spelling.declare(type, parameter(argument)));
      }
    }
    if (declaration.name().endsWith("errhandler_function")) {
      parameters.add("...");
    }
    return "static %s %s(%s)".formatted(returnsCode() ? "int" : "void", name, parameters);
  }

  /** The definition. It adds to the pieces of its callers, so it comes before their text. */
  String definition() {
    var lines = new ArrayList<Line>();
    declaration.arguments().stream()
        .filter(argument -> argument.javaIndex() >= 0)
        .map(argument -> "(void) " + parameter(argument))
        .reduce((one, other) -> one + ", " + other)
        .ifPresent(unused -> lines.add(new Line(unused + ";")));
    lines.addAll(prologue);
    var distinct = new ArrayList<List<Line>>();
    bodies.forEach(
        (step, body) -> {
          if (distinct.isEmpty() || !distinct.getLast().equals(text(body))) {
            distinct.add(text(body));
            if (distinct.size() > 1) {
              Objects.requireNonNull(callers.get(step)).before.add(new Line(phase() + "++;"));
            }
          }
        });
    for (int i = 0; i < distinct.size() - 1; i++) {
      String leave = returnsCode() ? "" : "  return;\n";
      lines.add(
          new Line(
              "if (%s == %d) {\n%s%s}".formatted(phase(), i, Line.text(distinct.get(i)), leave)));
    }
    if (!distinct.isEmpty()) {
      lines.addAll(distinct.getLast());
    } else if (returnsCode()) {
      lines.add(new Line("return MPI_SUCCESS;"));
    }
    return signature() + " {\n" + Line.text(lines) + "}\n";
  }

  private Variable phase() {
    if (phase == null) {
      phase = variables.scalar("unsigned", stem + "_phase");
    }
    return phase;
  }

  private boolean returnsCode() {
    return declaration.method().getReturnType() != void.class;
  }

  private static List<Line> text(List<Piece> body) {
    return body.stream().flatMap(Piece::lines).toList();
  }
}
