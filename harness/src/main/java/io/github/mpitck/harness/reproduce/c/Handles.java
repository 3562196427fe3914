package io.github.mpitck.harness.reproduce.c;

import io.github.mpitck.api.Predefined;
import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.NoProgramException;
import io.github.mpitck.harness.reproduce.script.Operand;
import io.github.mpitck.harness.reproduce.script.Step;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Follows the handles of one rank from the calls that make them to the variables that hold them.
 */
final class Handles {
  private final Variables variables;
  private final IdentityHashMap<Object, Variable> byHolder = new IdentityHashMap<>();
  private final Map<Atom, Origin> origins = new HashMap<>();

  private record Origin(Variable variable, Piece piece) {}

  Handles(Variables variables) {
    this.variables = variables;
  }

  /** Notes what a call has left in a variable. */
  void written(Variable variable, Atom value, Piece piece) {
    if (!value.equals(variable.content) && value instanceof Atom.Held held && held.isLive()) {
      origins.put(value, new Origin(variable, piece));
    }
    variable.content = value;
    variable.writes++;
  }

  /** The variable that stands for an element of an operand, and holds what that holds. */
  Variable holding(Step step, Operand operand, int element, Piece piece) {
    Object holder = operand.holders().get(element);
    var value = (Atom.Held) operand.given().get(element);
    Variable known = byHolder.get(holder);
    if (known != null && value.equals(known.content)) {
      return known;
    }
    Origin origin = origins.get(value);
    Variable variable;
    if (origin != null && value.equals(origin.variable.content)) {
      variable = origin.variable;
    } else {
      variable =
          variables.scalar(
              Spelling.type(step.name(), operand), Spelling.stem(step.name(), operand));
      variable.content = value;
      if (origin != null) {
        origin.piece.after.add(new Line(variable + " = " + origin.variable + ";"));
      } else if (value.value() instanceof Predefined name) {
        piece.before.add(new Line(variable + " = " + name.cName() + ";"));
      } else if (value.isLive()) {
        throw new NoProgramException("the test uses a handle that no call has given it");
      }
    }
    byHolder.put(holder, variable);
    return variable;
  }
}
