package io.github.mpitck.model;

import static java.util.stream.Collectors.joining;

import io.github.mpitck.api.ArrayConstant;
import io.github.mpitck.api.Combiner;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.declaration.IntKind;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The constructor calls that make a datatype, as a value. It prints as those calls. */
public sealed interface TypeTree {
  /** The outermost constructor. */
  Combiner combiner();

  /** The datatype arguments of that constructor. */
  List<TypeTree> parts();

  /** What the standard says that the calls describe. */
  default Typemap typemap() {
    return Typemaps.of(this);
  }

  /** A predefined type. */
  sealed interface Leaf extends TypeTree permits BasicType, PairType {
    /** Its constant in the API. */
    Datatype handle();

    @Override
    default Combiner combiner() {
      return Combiner.NAMED;
    }

    @Override
    default List<TypeTree> parts() {
      return List.of();
    }
  }

  /** A type that is made from one other. */
  sealed interface Unary extends TypeTree {
    /** The oldtype argument. */
    TypeTree old();

    /** The same call with another oldtype. */
    Unary of(TypeTree other);

    @Override
    default List<TypeTree> parts() {
      return List.of(old());
    }
  }

  /** {@code MPI_Type_contiguous}. */
  record Contiguous(int count, TypeTree old) implements Unary {
    @Override
    public Combiner combiner() {
      return Combiner.CONTIGUOUS;
    }

    @Override
    public Unary of(TypeTree other) {
      return new Contiguous(count, other);
    }

    @Override
    public String toString() {
      return call(this, count, old);
    }
  }

  /** The vector and hvector constructors. */
  record Strided(Combiner combiner, int count, int length, long stride, TypeTree old)
      implements Unary {
    @Override
    public Unary of(TypeTree other) {
      return new Strided(combiner, count, length, stride, other);
    }

    @Override
    public String toString() {
      return call(this, count, length, stride, old);
    }
  }

  /** The indexed and hindexed constructors. */
  record Indexed(Combiner combiner, List<Long> lengths, List<Long> displacements, TypeTree old)
      implements Unary {
    @Override
    public Unary of(TypeTree other) {
      return new Indexed(combiner, lengths, displacements, other);
    }

    @Override
    public String toString() {
      return call(this, lengths, displacements, old);
    }
  }

  /** The indexed_block and hindexed_block constructors. */
  record EqualBlocks(Combiner combiner, int length, List<Long> displacements, TypeTree old)
      implements Unary {
    @Override
    public Unary of(TypeTree other) {
      return new EqualBlocks(combiner, length, displacements, other);
    }

    @Override
    public String toString() {
      return call(this, length, displacements, old);
    }
  }

  /** One block of a struct. */
  record Member(int length, long displacement, TypeTree type) {
    @Override
    public String toString() {
      return length + " " + type + " at " + displacement;
    }
  }

  /** {@code MPI_Type_create_struct}. */
  record Struct(List<Member> members) implements TypeTree {
    @Override
    public Combiner combiner() {
      return Combiner.STRUCT;
    }

    @Override
    public List<TypeTree> parts() {
      return members.stream().map(Member::type).toList();
    }

    @Override
    public String toString() {
      return call(this, members.toArray());
    }
  }

  /** One dimension of a subarray. */
  record Window(int size, int subsize, int start) {
    @Override
    public String toString() {
      return subsize + " of " + size + " from " + start;
    }
  }

  /** {@code MPI_Type_create_subarray}. */
  record Subarray(List<Window> windows, ArrayConstant order, TypeTree old) implements Unary {
    @Override
    public Combiner combiner() {
      return Combiner.SUBARRAY;
    }

    @Override
    public Unary of(TypeTree other) {
      return new Subarray(windows, order, other);
    }

    @Override
    public String toString() {
      return call(this, windows, order, old);
    }
  }

  /** One dimension of a distributed array. */
  record Spread(int size, ArrayConstant distribution, int argument, int processes) {
    @Override
    public String toString() {
      return "%d as %s(%s) over %d"
          .formatted(size, distribution, IntKind.DARG.spell(argument), processes);
    }
  }

  /** {@code MPI_Type_create_darray}. */
  record Darray(int rank, List<Spread> spreads, ArrayConstant order, TypeTree old)
      implements Unary {
    /** The size of the process grid. */
    public int processes() {
      return spreads.stream().mapToInt(Spread::processes).reduce(1, Math::multiplyExact);
    }

    @Override
    public Combiner combiner() {
      return Combiner.DARRAY;
    }

    @Override
    public Unary of(TypeTree other) {
      return new Darray(rank, spreads, order, other);
    }

    @Override
    public String toString() {
      return call(this, "rank " + rank, spreads, order, old);
    }
  }

  /** {@code MPI_Type_create_resized}. */
  record Resized(TypeTree old, long lb, long extent) implements Unary {
    @Override
    public Combiner combiner() {
      return Combiner.RESIZED;
    }

    @Override
    public Unary of(TypeTree other) {
      return new Resized(other, lb, extent);
    }

    @Override
    public String toString() {
      return call(this, old, lb, extent);
    }
  }

  /** {@code MPI_Type_dup}. */
  record Dup(TypeTree old) implements Unary {
    @Override
    public Combiner combiner() {
      return Combiner.DUP;
    }

    @Override
    public Unary of(TypeTree other) {
      return new Dup(other);
    }

    @Override
    public String toString() {
      return call(this, old);
    }
  }

  private static String call(TypeTree tree, Object... arguments) {
    int longest = 400;
    String text = Arrays.stream(arguments).map(String::valueOf).collect(joining(", "));
    return "%s(%s)"
        .formatted(
            tree.combiner().name().toLowerCase(Locale.ROOT),
            text.length() > longest ? text.substring(0, longest) + "..." : text);
  }
}
