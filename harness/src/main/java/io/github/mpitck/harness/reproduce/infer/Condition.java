package io.github.mpitck.harness.reproduce.infer;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import io.github.mpitck.harness.reproduce.script.Atom;
import io.github.mpitck.harness.reproduce.script.Cell;
import io.github.mpitck.harness.reproduce.script.Script;
import java.lang.foreign.MemorySegment;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Something that a program can ask about the library's answers. */
public sealed interface Condition {
  /** What is true of every run. */
  static Condition always() {
    return new All(List.of());
  }

  /** What is true of none. */
  static Condition never() {
    return new Any(List.of());
  }

  /** Its opposite. */
  Condition negate();

  /** Whether it is true of another run, which has taken the same steps up to its cells. */
  boolean holdsIn(Script other);

  /** The simple conditions that it is made of. */
  default Stream<Condition> leaves() {
    return Stream.of(this);
  }

  /** The answers that it asks about. */
  default Stream<Cell> cells() {
    return leaves()
        .flatMap(
            leaf ->
                leaf instanceof Compare compare
                    ? Stream.concat(Stream.of(compare.cell), compare.base.stream())
                    : Stream.empty());
  }

  /** A relation between two values, as C spells it. */
  enum Relation {
    EQUAL("=="),
    UNEQUAL("!="),
    AT_MOST("<="),
    ABOVE(">"),
    AT_LEAST(">="),
    BELOW("<");

    public final String symbol;

    Relation(String symbol) {
      this.symbol = symbol;
    }

    Relation negate() {
      return switch (this) {
        case EQUAL -> UNEQUAL;
        case UNEQUAL -> EQUAL;
        case AT_MOST -> ABOVE;
        case ABOVE -> AT_MOST;
        case AT_LEAST -> BELOW;
        case BELOW -> AT_LEAST;
      };
    }

    boolean accepts(int comparison) {
      return switch (this) {
        case EQUAL -> comparison == 0;
        case AT_MOST -> comparison <= 0;
        case AT_LEAST -> comparison >= 0;
        default -> !negate().accepts(comparison);
      };
    }
  }

  /** An answer against a value, or against another answer to which the value is added. */
  record Compare(Cell cell, Relation relation, Atom value, Optional<Cell> base)
      implements Condition {

    /** Against a value. */
    public Compare(Cell cell, Relation relation, Atom value) {
      this(cell, relation, value, Optional.empty());
    }

    @Override
    public Condition negate() {
      return new Compare(cell, relation.negate(), value, base);
    }

    @Override
    public boolean holdsIn(Script other) {
      Optional<Atom> left = other.answerAt(cell);
      Optional<Atom> right = base.isPresent() ? other.answerAt(base.get()) : Optional.of(value);
      if (left.isEmpty() || right.isEmpty()) {
        return false;
      }
      if (left.get() instanceof Atom.Num(long a) && right.get() instanceof Atom.Num(long b)) {
        long offset = base.isPresent() ? ((Atom.Num) value).value() : 0;
        return relation.accepts(Long.compare(a, b + offset));
      }
      return relation.accepts(left.equals(right) ? 0 : 1);
    }
  }

  /** Whether some bytes of a buffer, before a step, are as in an image or are not. */
  record Contents(int buffer, int step, MemorySegment image, BitSet bytes, boolean same)
      implements Condition {

    @Override
    public Condition negate() {
      return new Contents(buffer, step, image, bytes, !same);
    }

    @Override
    public boolean holdsIn(Script other) {
      return other
          .contents(buffer, step)
          .filter(seen -> seen.byteSize() == image.byteSize())
          .map(seen -> same == (seen.mismatch(image) < 0 || agreesWith(seen)))
          .orElse(false);
    }

    private boolean agreesWith(MemorySegment seen) {
      return bytes.stream().allMatch(at -> seen.get(JAVA_BYTE, at) == image.get(JAVA_BYTE, at));
    }
  }

  /** A conjunction. */
  record All(List<Condition> parts) implements Condition {
    @Override
    public Condition negate() {
      return any(parts.stream().map(Condition::negate).toList());
    }

    @Override
    public boolean holdsIn(Script other) {
      return parts.stream().allMatch(part -> part.holdsIn(other));
    }

    @Override
    public Stream<Condition> leaves() {
      return parts.stream().flatMap(Condition::leaves);
    }
  }

  /** A disjunction. */
  record Any(List<Condition> parts) implements Condition {
    @Override
    public Condition negate() {
      return all(parts.stream().map(Condition::negate).toList());
    }

    @Override
    public boolean holdsIn(Script other) {
      return parts.stream().anyMatch(part -> part.holdsIn(other));
    }

    @Override
    public Stream<Condition> leaves() {
      return parts.stream().flatMap(Condition::leaves);
    }
  }

  /** The simplest conjunction of these. */
  static Condition all(List<Condition> parts) {
    List<Condition> flat =
        flatten(parts, part -> part instanceof All all ? all.parts : List.of(part));
    return flat.contains(never()) ? never() : flat.size() == 1 ? flat.getFirst() : new All(flat);
  }

  /** The simplest disjunction of these. */
  static Condition any(List<Condition> parts) {
    List<Condition> flat =
        flatten(parts, part -> part instanceof Any any ? any.parts : List.of(part));
    return flat.contains(always()) ? always() : flat.size() == 1 ? flat.getFirst() : new Any(flat);
  }

  private static List<Condition> flatten(
      List<Condition> parts, Function<Condition, List<Condition>> opening) {
    return parts.stream().flatMap(part -> opening.apply(part).stream()).distinct().toList();
  }
}
