package io.github.mpitck.model.litmus.program;

import java.util.List;
import java.util.OptionalInt;

/** What an {@code if} or a claim asks. */
public sealed interface Condition {
  /** Never holds, and so makes a branch a plain jump. */
  Condition NEVER = new Any(List.of());

  boolean holds(Values values);

  /** A conjunction. */
  record All(List<Condition> parts) implements Condition {
    @Override
    public boolean holds(Values values) {
      return parts.stream().allMatch(part -> part.holds(values));
    }
  }

  /** A disjunction. */
  record Any(List<Condition> parts) implements Condition {
    @Override
    public boolean holds(Values values) {
      return parts.stream().anyMatch(part -> part.holds(values));
    }
  }

  /** A negation. */
  record Not(Condition part) implements Condition {
    @Override
    public boolean holds(Values values) {
      return !part.holds(values);
    }
  }

  /** Both terms have a number, and it is the same. */
  record Equal(Term left, Term right) implements Condition {
    @Override
    public boolean holds(Values values) {
      OptionalInt number = left.in(values);
      return number.isPresent() && number.equals(right.in(values));
    }
  }

  /** Something has been stored in the name. */
  record Filled(Name name) implements Condition {
    @Override
    public boolean holds(Values values) {
      return values.of(name) != Values.NOTHING;
    }
  }

  /** A rank is stuck. */
  record Deadlock() implements Condition {
    @Override
    public boolean holds(Values values) {
      return values.deadlock();
    }
  }

  /** A message is left over. */
  record Unreceived() implements Condition {
    @Override
    public boolean holds(Values values) {
      return values.unreceived();
    }
  }
}
