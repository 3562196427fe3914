package io.github.mpitck.model.litmus.syntax;

import io.github.mpitck.model.litmus.program.Condition;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Name.Kind;
import io.github.mpitck.model.litmus.program.Term;
import io.github.mpitck.model.litmus.program.Term.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Reads a condition. {@code not} binds tighter than {@code and}, and that than {@code or}. */
final class ConditionParser {
  private final Line line;
  private final Names names;
  private final int rank;
  private int depth;

  ConditionParser(Line line, Names names, int rank) {
    this.line = line;
    this.names = names;
    this.rank = rank;
  }

  Condition condition() {
    return new Condition.Any(list("or", () -> new Condition.All(list("and", this::factor))));
  }

  private List<Condition> list(String separator, Supplier<Condition> part) {
    var parts = new ArrayList<Condition>();
    do {
      parts.add(part.get());
    } while (line.accept(separator));
    return parts;
  }

  private Condition factor() {
    if (++depth > Limits.NESTING) {
      throw line.mistake("a condition may be nested at most " + Limits.NESTING + " deep");
    }
    Condition condition;
    if (line.accept("not")) {
      condition = new Condition.Not(factor());
    } else if (line.accept("(")) {
      condition = condition();
      line.expect(")");
    } else if (rank == Names.EVERY_RANK && line.accept("deadlock")) {
      condition = new Condition.Deadlock();
    } else if (rank == Names.EVERY_RANK && line.accept("unreceived")) {
      condition = new Condition.Unreceived();
    } else {
      condition = comparison();
    }
    depth--;
    return condition;
  }

  private Condition comparison() {
    boolean alone = !isComparison(line.has(1, ".") ? 3 : 1);
    if (alone && !line.hasNumber() && !line.has(1, ".")) {
      Name name = names.use(line, rank, "a condition, such as r.cancelled", k -> !k.isRequest());
      return name.kind() == Kind.FLAG
          ? isTrue(new Term.Read(name, Field.VALUE))
          : new Condition.Filled(name);
    }
    Term left = term();
    if (alone && left instanceof Term.Read read && read.field() == Field.CANCELLED) {
      return isTrue(left);
    }
    boolean negated = line.accept("!=");
    if (!negated && !line.accept("==")) {
      line.expect("=");
    }
    Condition equal =
        left instanceof Term.Read read && line.accept("nothing")
            ? new Condition.Not(new Condition.Filled(read.name()))
            : new Condition.Equal(left, term());
    return negated ? new Condition.Not(equal) : equal;
  }

  private boolean isComparison(int ahead) {
    return line.has(ahead, "=") || line.has(ahead, "==") || line.has(ahead, "!=");
  }

  private static Condition isTrue(Term flag) {
    return new Condition.Equal(flag, new Term.Literal(1));
  }

  private Term term() {
    if (line.hasNumber()) {
      return new Term.Literal(line.number("a number", Integer.MIN_VALUE, Integer.MAX_VALUE));
    } else if (line.accept("true")) {
      return new Term.Literal(1);
    } else if (line.accept("false")) {
      return new Term.Literal(0);
    } else if (line.accept("null")) {
      return Term.Literal.PROC_NULL;
    } else if (!line.has(1, ".")) {
      Set<Kind> numbers = Set.of(Kind.VARIABLE, Kind.FLAG, Kind.INDEX);
      return new Term.Read(
          names.use(line, rank, "a number or a variable", numbers::contains), Field.VALUE);
    }
    Name name = names.use(line, rank, "a name with fields", k -> k.isRequest() || k.hasStatus());
    line.expect(".");
    List<Field> fields =
        name.kind().isRequest()
            ? List.of(Field.CANCELLED)
            : List.of(Field.SOURCE, Field.TAG, Field.SIZE);
    for (Field field : fields) {
      if (line.accept(field.name())) {
        return new Term.Read(name, field);
      }
    }
    throw line.expected(name.kind().isRequest() ? "'cancelled'" : "'source', 'tag' or 'size'");
  }
}
