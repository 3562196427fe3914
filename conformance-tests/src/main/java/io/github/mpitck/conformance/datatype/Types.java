package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.model.BasicType.CHAR;
import static io.github.mpitck.model.Trees.array;
import static io.github.mpitck.model.Trees.indexed;
import static io.github.mpitck.model.Trees.vector;

import io.github.mpitck.api.ArrayConstant;
import io.github.mpitck.api.Combiner;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Predefined;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.model.TypeTree;
import io.github.mpitck.model.TypeTree.Contiguous;
import io.github.mpitck.model.TypeTree.Darray;
import io.github.mpitck.model.TypeTree.Dup;
import io.github.mpitck.model.TypeTree.EqualBlocks;
import io.github.mpitck.model.TypeTree.Indexed;
import io.github.mpitck.model.TypeTree.Leaf;
import io.github.mpitck.model.TypeTree.Member;
import io.github.mpitck.model.TypeTree.Resized;
import io.github.mpitck.model.TypeTree.Spread;
import io.github.mpitck.model.TypeTree.Strided;
import io.github.mpitck.model.TypeTree.Struct;
import io.github.mpitck.model.TypeTree.Subarray;
import io.github.mpitck.model.TypeTree.Unary;
import io.github.mpitck.model.TypeTree.Window;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;

/** Makes the datatypes that trees describe. Those that a test has not freed go when it ends. */
final class Types {
  private final Rank me;
  private final Mpi mpi;
  private final boolean large;

  Types(Rank me) {
    this(me, Binding.PLAIN);
  }

  Types(Rank me, Binding binding) {
    this.me = me;
    mpi = me.mpi();
    large = binding == Binding.LARGE_COUNT;
  }

  /** The type, with neither it nor its parts committed. */
  Datatype build(TypeTree tree) {
    return construct(tree, buildParts(tree));
  }

  Datatype committed(TypeTree tree) {
    return tree instanceof Leaf leaf ? leaf.handle() : commit(build(tree));
  }

  /** The datatype arguments of the outermost constructor. */
  List<Datatype> buildParts(TypeTree tree) {
    return tree.parts().stream().map(this::build).toList();
  }

  /** Calls the outermost constructor. */
  Datatype construct(TypeTree tree, List<Datatype> parts) {
    return switch (tree) {
      case Leaf leaf -> leaf.handle();
      case Struct struct -> owned(createStruct(struct.members(), parts.toArray(Datatype[]::new)));
      case Unary unary -> owned(create(unary, parts.getFirst()));
    };
  }

  Datatype commit(Datatype type) {
    mpi.typeCommit(type);
    return type;
  }

  /** Has a derived type freed when the test ends. */
  Datatype owned(Datatype type) {
    me.afterTest(() -> free(type));
    return type;
  }

  /** Frees a type, unless it is predefined or has been freed. */
  void free(Datatype type) {
    if (!(type.value() instanceof Predefined)) {
      mpi.typeFree(type);
      type.assign(Datatype.NULL);
    }
  }

  /** Makes other types, which take the memory and the handles of any that were released early. */
  void reuseFreedStorage() {
    for (int i = 2; i < 8; i++) {
      committed(vector(i, 1, 3, indexed(array(1, 1), array(2, 0), CHAR)));
    }
  }

  private Datatype create(Unary tree, Datatype old) {
    return switch (tree) {
      case Dup _ -> mpi.typeDup(old);
      case Resized t ->
          large
              ? mpi.typeCreateResizedC(old, t.lb(), t.extent())
              : mpi.typeCreateResized(old, t.lb(), t.extent());
      case Contiguous t ->
          large ? mpi.typeContiguousC(t.count(), old) : mpi.typeContiguous(t.count(), old);
      case Strided t when t.combiner() == Combiner.VECTOR ->
          large
              ? mpi.typeVectorC(t.count(), t.length(), t.stride(), old)
              : mpi.typeVector(t.count(), t.length(), Math.toIntExact(t.stride()), old);
      case Strided t ->
          large
              ? mpi.typeCreateHvectorC(t.count(), t.length(), t.stride(), old)
              : mpi.typeCreateHvector(t.count(), t.length(), t.stride(), old);
      case Indexed t -> createIndexed(t, old);
      case EqualBlocks t -> createEqualBlocks(t, old);
      case Subarray t -> createSubarray(t, old);
      case Darray t -> createDarray(t, old);
    };
  }

  private Datatype createIndexed(Indexed tree, Datatype old) {
    long[] lengths = longs(tree.lengths(), Long::longValue);
    long[] at = longs(tree.displacements(), Long::longValue);
    if (tree.combiner() == Combiner.INDEXED) {
      return large
          ? mpi.typeIndexedC(at.length, lengths, at, old)
          : mpi.typeIndexed(at.length, ints(lengths), ints(at), old);
    }
    return large
        ? mpi.typeCreateHindexedC(at.length, lengths, at, old)
        : mpi.typeCreateHindexed(at.length, ints(lengths), at, old);
  }

  private Datatype createEqualBlocks(EqualBlocks tree, Datatype old) {
    long[] at = longs(tree.displacements(), Long::longValue);
    if (tree.combiner() == Combiner.INDEXED_BLOCK) {
      return large
          ? mpi.typeCreateIndexedBlockC(at.length, tree.length(), at, old)
          : mpi.typeCreateIndexedBlock(at.length, tree.length(), ints(at), old);
    }
    return large
        ? mpi.typeCreateHindexedBlockC(at.length, tree.length(), at, old)
        : mpi.typeCreateHindexedBlock(at.length, tree.length(), at, old);
  }

  private Datatype createStruct(List<Member> members, Datatype[] types) {
    long[] lengths = longs(members, Member::length);
    long[] at = longs(members, Member::displacement);
    return large
        ? mpi.typeCreateStructC(at.length, lengths, at, types)
        : mpi.typeCreateStruct(at.length, ints(lengths), at, types);
  }

  private Datatype createSubarray(Subarray tree, Datatype old) {
    long[] sizes = longs(tree.windows(), Window::size);
    long[] subsizes = longs(tree.windows(), Window::subsize);
    long[] starts = longs(tree.windows(), Window::start);
    return large
        ? mpi.typeCreateSubarrayC(sizes.length, sizes, subsizes, starts, tree.order(), old)
        : mpi.typeCreateSubarray(
            sizes.length, ints(sizes), ints(subsizes), ints(starts), tree.order(), old);
  }

  private Datatype createDarray(Darray tree, Datatype old) {
    long[] sizes = longs(tree.spreads(), Spread::size);
    ArrayConstant[] kinds =
        tree.spreads().stream().map(Spread::distribution).toArray(ArrayConstant[]::new);
    int[] arguments = ints(longs(tree.spreads(), Spread::argument));
    int[] grid = ints(longs(tree.spreads(), Spread::processes));
    return large
        ? mpi.typeCreateDarrayC(
            tree.processes(),
            tree.rank(),
            sizes.length,
            sizes,
            kinds,
            arguments,
            grid,
            tree.order(),
            old)
        : mpi.typeCreateDarray(
            tree.processes(),
            tree.rank(),
            sizes.length,
            ints(sizes),
            kinds,
            arguments,
            grid,
            tree.order(),
            old);
  }

  private static <T> long[] longs(List<T> items, ToLongFunction<T> field) {
    return items.stream().mapToLong(field).toArray();
  }

  private static int[] ints(long[] values) {
    return Arrays.stream(values).mapToInt(Math::toIntExact).toArray();
  }
}
