package io.github.mpitck.harness.reproduce.c;

import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Predefined;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.Argument;
import io.github.mpitck.api.declaration.Direction;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.Operand;
import io.github.mpitck.harness.reproduce.script.Step;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the arguments of the calls of one rank, from their declarations. */
final class Calls {
  private static final Atom JUNK = new Atom.Num(Status.JUNK);

  private final Variables variables;
  private final Expressions expressions;
  private final Handles handles;
  private final IdentityHashMap<Object, Map<String, Variable>> byHolder = new IdentityHashMap<>();
  private final Map<Cell, Variable> results = new HashMap<>();
  private final IntFunction<String> functionNames;

  /** What fills each status with junk, which matters only if something looks at it. */
  private final Map<Variable, Runnable> spoilers = new HashMap<>();

  /** The statuses that callbacks are given, while their bodies are being written. */
  final Map<Atom, String> statusParameters = new HashMap<>();

  Calls(Variables variables, Expressions expressions, IntFunction<String> functionNames) {
    this.variables = variables;
    this.expressions = expressions;
    this.functionNames = functionNames;
    handles = new Handles(variables);
  }

  /** The call as an expression. What it needs before and after is added to the piece. */
  String call(Step step, Cell place, Piece piece) {
    var arguments = new StringJoiner(", ", step.name() + "(", ")");
    var outputs = new ArrayList<Runnable>();
    for (int i = 0; i < step.operands().size() - 1; i++) {
      arguments.add(new Use(step, place.at(i, 0), piece, outputs).argument());
    }
    outputs.forEach(Runnable::run);
    return arguments.toString();
  }

  /** A pointer to the status that a step assigns a field of. */
  String status(Step step, Cell place, Piece piece) {
    return new Use(step, place, piece, new ArrayList<>()).argument();
  }

  /** A callback that runs twice uses the same variables, so that one body serves both times. */
  Variable result(Cell place, String type, String stem) {
    if (place.function() == Cell.NONE) {
      return variables.scalar(type, stem);
    }
    var key =
        new Cell(
            stem.hashCode(), place.function(), place.inner(), place.operand(), place.element());
    return results.computeIfAbsent(key, _ -> variables.scalar(type, stem));
  }

  private void lookAt(Variable status) {
    spoilers.getOrDefault(status, () -> {}).run();
  }

  /** One operand of one call. Its outputs are noted once all inputs have been written. */
  private final class Use {
    private final Step step;
    private final Cell place;
    private final Piece piece;
    private final List<Runnable> outputs;
    private final Operand operand;
    private final Argument declared;
    private final String type;
    private final String stem;

    Use(Step step, Cell place, Piece piece, List<Runnable> outputs) {
      this.step = step;
      this.place = place;
      this.piece = piece;
      this.outputs = outputs;
      operand = step.operands().get(place.operand());
      declared = operand.declared();
      type = Spelling.type(step.name(), operand);
      stem = Spelling.stem(step.name(), operand);
    }

    String argument() {
      if (declared.javaIndex() == Argument.ALWAYS_NULL) {
        return "NULL";
      } else if (declared.javaIndex() == Argument.RESULT) {
        return "&" + answering(result(place, type, stem), 0);
      } else if (operand.elementType() == Status.class) {
        return statuses();
      } else if (!declared.direction().isWritten() || declared.type() == MemorySegment.class) {
        return declared.type().isArray() ? literal() : input(0);
      } else if (operand.holdsHandles()) {
        List<Variable> held =
            elements().map(e -> answering(handles.holding(step, operand, e, piece), e)).toList();
        return inArray(held, stem + "s");
      }
      return declared.type().isArray() ? numbers() : reference();
    }

    private Stream<Integer> elements() {
      return IntStream.range(0, operand.given().size()).boxed();
    }

    private Cell at(int element) {
      return place.at(place.operand(), element);
    }

    private String input(int element) {
      Atom atom = operand.given().get(element);
      if (atom instanceof Atom.Held held && !(held.value() instanceof Predefined)) {
        return handles.holding(step, operand, element, piece).toString();
      }
      return atom instanceof Atom.Callback(int id)
          ? functionNames.apply(id)
          : expressions.atom(at(element), declared.kind(), atom);
    }

    /** C has no empty arrays, and the test passes a valid pointer for one. */
    private String literal() {
      String values = elements().map(this::input).collect(Collectors.joining(", "));
      return "(%s[]){%s}".formatted(type, values.isEmpty() ? "0" : values);
    }

    private Variable answering(Variable variable, int element) {
      if (element < operand.answered().size()) {
        Atom answer = operand.answered().get(element);
        outputs.add(
            () -> {
              handles.written(variable, answer, piece);
              String text =
                  declared.type() == PointerRef.class && answer instanceof Atom.Num
                      ? "*(int *) "
                      : "";
              expressions.define(
                  at(element),
                  variable,
                  text.isEmpty() ? type : "int",
                  () -> text + variable,
                  piece);
            });
      }
      return variable;
    }

    private Variable holderVariable(int length) {
      return byHolder
          .computeIfAbsent(operand.holders().getFirst(), _ -> new HashMap<>())
          .computeIfAbsent(
              type,
              _ ->
                  length == Variable.SCALAR
                      ? result(place, type, stem)
                      : variables.array(type, stem, length));
    }

    private String reference() {
      Variable variable = holderVariable(Variable.SCALAR);
      Atom given = operand.given().getFirst();
      boolean blank = given.equals(JUNK) || given.equals(new Atom.Wild(0));
      boolean there = variable.content == null ? blank : given.equals(variable.content);
      if (!there || declared.direction() == Direction.IN_OUT) {
        String value = input(0);
        if (!value.equals(variable.toString())) {
          piece.before.add(new Line(variable + " = " + value + ";"));
        }
      }
      return "&" + answering(variable, 0);
    }

    private String numbers() {
      Variable array = holderVariable(Math.max(operand.given().size(), 1));
      boolean blank = type.equals("int") && operand.given().stream().allMatch(JUNK::equals);
      for (int e = 0; e < operand.given().size(); e++) {
        String element = array + "[" + e + "]";
        var preparation =
            new Line(
                blank
                    ? "junk(%s, sizeof %1$s);".formatted(array)
                    : element + " = " + input(e) + ";");
        if (declared.direction() == Direction.IN_OUT) {
          piece.prepare(preparation);
        }
        // What an output held before matters only if it is meant to stay.
        boolean matters = blank || operand.given().get(e).equals(operand.answered().get(e));
        Supplier<String> text =
            () -> {
              if (matters) {
                piece.prepare(preparation);
              }
              return element;
            };
        Cell cell = at(e);
        outputs.add(() -> expressions.define(cell, array, type, text, piece));
      }
      array.writes++;
      return array.toString();
    }

    private String statuses() {
      Atom first =
          operand.given().isEmpty() ? new Atom.Spelled("NULL") : operand.given().getFirst();
      String parameter = statusParameters.get(first);
      if (parameter != null || first instanceof Atom.Spelled) {
        return parameter != null ? parameter : input(0);
      }
      var fresh = new ArrayList<Variable>();
      var all = new ArrayList<Variable>();
      for (Atom atom : operand.given()) {
        all.add(
            expressions.statuses.computeIfAbsent(
                ((Atom.StatusAt) atom).id(),
                _ -> {
                  fresh.add(result(at(fresh.size()), type, stem));
                  return fresh.getLast();
                }));
      }

      String pointer = inArray(all, "statuses");
      boolean whole = all.size() > 1 && fresh.size() == all.size();
      all.forEach(Calls.this::lookAt);
      for (Variable status : fresh) {
        var line =
            new Line(
                "junk(%s%s, sizeof %2$s);".formatted(whole ? "" : "&", whole ? pointer : status));
        spoilers.put(status, () -> piece.prepare(line));
      }
      if (declared.direction() != Direction.OUT || !step.children().isEmpty()) {
        fresh.forEach(Calls.this::lookAt);
      }
      outputs.add(() -> fields(all));
      return pointer;
    }

    private void fields(List<Variable> all) {
      int count = Operand.FIELDS.size();
      for (int e = 0; e < operand.answered().size(); e++) {
        Variable status = all.get(e / count);
        String field = status + "." + Operand.FIELDS.get(e % count);
        status.writes += e % count == 0 ? 1 : 0;
        expressions.define(
            at(e),
            status,
            "int",
            () -> {
              lookAt(status);
              return field;
            },
            piece);
      }
    }

    /**
     * A pointer to variables side by side. They move into the first array that they are passed in,
     * and are copied to and from any other.
     */
    private String inArray(List<Variable> elements, String arrayStem) {
      if (elements.size() == 1) {
        return "&" + elements.getFirst();
      }
      Variable home = elements.isEmpty() ? null : elements.getFirst().home;
      if (home != null
          && IntStream.range(0, elements.size())
              .allMatch(i -> home.equals(elements.get(i).home) && elements.get(i).index == i)) {
        return home.toString();
      }
      Variable array = variables.array(type, arrayStem, Math.max(elements.size(), 1));
      for (int i = 0; i < elements.size(); i++) {
        Variable element = elements.get(i);
        if (element.home == null) {
          element.home = array;
          element.index = i;
        } else {
          piece.before.add(new Line("%s[%d] = %s;".formatted(array, i, element)));
          if (declared.direction().isWritten()) {
            piece.after.add(new Line("%s = %s[%d];".formatted(element, array, i)));
          }
        }
      }
      return array.toString();
    }
  }
}
