package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.model.Trees.array;

import io.github.mpitck.api.ArrayConstant;
import io.github.mpitck.api.Combiner;
import io.github.mpitck.api.Mpi;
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
import io.github.mpitck.model.TypeTree.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** The numbers that a constructor was passed, sorted as the tables of §5.1.13 say. */
final class Arguments {
  final List<Long> integers = new ArrayList<>();
  final List<Long> addresses = new ArrayList<>();
  final List<Long> largeCounts = new ArrayList<>();

  /** The arguments of the outermost constructor, if it was called in this binding. */
  Arguments(Mpi mpi, Binding binding, TypeTree tree) {
    List<Long> counts = binding == Binding.PLAIN ? integers : largeCounts;
    List<Long> bytes = binding == Binding.PLAIN ? addresses : largeCounts;
    boolean inBytes =
        List.of(Combiner.HVECTOR, Combiner.HINDEXED, Combiner.HINDEXED_BLOCK)
            .contains(tree.combiner());
    List<Long> places = inBytes ? bytes : counts;
    switch (tree) {
      case Leaf _, Dup _ -> {}
      case Resized t -> bytes.addAll(array(t.lb(), t.extent()));
      case Contiguous t -> counts.addAll(array(t.count()));
      case Strided t -> {
        counts.addAll(array(t.count(), t.length()));
        places.add(t.stride());
      }
      case Indexed t -> {
        counts.addAll(array(t.lengths().size()));
        counts.addAll(t.lengths());
        places.addAll(t.displacements());
      }
      case EqualBlocks t -> {
        counts.addAll(array(t.displacements().size(), t.length()));
        places.addAll(t.displacements());
      }
      case Struct t -> {
        counts.addAll(array(t.members().size()));
        add(counts, t.members(), Member::length);
        add(bytes, t.members(), Member::displacement);
      }
      case Subarray t -> {
        integers.addAll(array(t.windows().size()));
        add(counts, t.windows(), Window::size);
        add(counts, t.windows(), Window::subsize);
        add(counts, t.windows(), Window::start);
        integers.addAll(array(mpi.valueOf(t.order())));
      }
      case Darray t -> {
        integers.addAll(array(t.processes(), t.rank(), t.spreads().size()));
        add(counts, t.spreads(), Spread::size);
        add(integers, t.spreads(), spread -> mpi.valueOf(spread.distribution()));
        add(
            integers,
            t.spreads(),
            spread ->
                spread.argument() == Mpi.DISTRIBUTE_DFLT_DARG
                    ? mpi.valueOf(ArrayConstant.DISTRIBUTE_DFLT_DARG)
                    : spread.argument());
        add(integers, t.spreads(), Spread::processes);
        integers.addAll(array(mpi.valueOf(t.order())));
      }
    }
  }

  private static <T> void add(List<Long> list, List<T> items, ToLongFunction<T> field) {
    items.stream().mapToLong(field).forEach(list::add);
  }
}
