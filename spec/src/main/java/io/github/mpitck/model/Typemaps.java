package io.github.mpitck.model;

import io.github.mpitck.api.ArrayConstant;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.model.TypeTree.Contiguous;
import io.github.mpitck.model.TypeTree.Darray;
import io.github.mpitck.model.TypeTree.Dup;
import io.github.mpitck.model.TypeTree.EqualBlocks;
import io.github.mpitck.model.TypeTree.Indexed;
import io.github.mpitck.model.TypeTree.Member;
import io.github.mpitck.model.TypeTree.Resized;
import io.github.mpitck.model.TypeTree.Spread;
import io.github.mpitck.model.TypeTree.Strided;
import io.github.mpitck.model.TypeTree.Struct;
import io.github.mpitck.model.TypeTree.Subarray;
import io.github.mpitck.model.TypeTree.Unary;
import io.github.mpitck.model.TypeTree.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The definitions of the constructors, as directly as they can be written (§5.1.2 to §5.1.7). */
public final class Typemaps {
  private Typemaps() {}

  /** One copy of a constructor's datatype argument, and where the constructor puts it. */
  public record Copy(Typemap map, long offset) {}

  static Typemap of(TypeTree tree) {
    if (tree instanceof BasicType basic) {
      return new Typemap(List.of(new Typemap.Entry(basic, 0)), List.of());
    }
    var entries = new ArrayList<Typemap.Entry>();
    var markers = new ArrayList<Bounds>();
    for (Copy copy : copies(tree)) {
      copy.map()
          .entries()
          .forEach(e -> entries.add(new Typemap.Entry(e.type(), e.displacement() + copy.offset())));
      copy.map().markers().forEach(pair -> markers.add(pair.shifted(copy.offset())));
    }
    return new Typemap(
        entries,
        switch (tree) {
          case Resized t -> List.of(new Bounds(t.lb(), t.lb() + t.extent()));
          case Subarray t -> wholeArray(t.windows().stream().map(Window::size).toList(), t.old());
          case Darray t -> wholeArray(t.spreads().stream().map(Spread::size).toList(), t.old());
          default -> markers;
        });
  }

  /** The copies that the outermost constructor makes, in order. */
  public static List<Copy> copies(TypeTree tree) {
    return switch (tree) {
      case BasicType _ -> List.of();
      case PairType pair -> copies(pair.definition());
      case Struct struct -> struct.members().stream().flatMap(Typemaps::copies).toList();
      case Unary unary -> {
        Typemap old = unary.old().typemap();
        yield offsets(unary, old.extent()).mapToObj(offset -> new Copy(old, offset)).toList();
      }
    };
  }

  private static Stream<Copy> copies(Member member) {
    Typemap map = member.type().typemap();
    return block(member.displacement(), member.length(), map.extent())
        .mapToObj(at -> new Copy(map, at));
  }

  private static LongStream offsets(Unary tree, long extent) {
    long unit =
        switch (tree.combiner()) {
          case HVECTOR, HINDEXED, HINDEXED_BLOCK -> 1;
          default -> extent;
        };
    return switch (tree) {
      case Resized _, Dup _ -> LongStream.of(0);
      case Contiguous t -> block(0, t.count(), extent);
      case Strided t ->
          LongStream.range(0, t.count())
              .flatMap(i -> block(i * t.stride() * unit, t.length(), extent));
      case Indexed t ->
          LongStream.range(0, t.lengths().size())
              .flatMap(
                  i ->
                      block(
                          t.displacements().get((int) i) * unit, t.lengths().get((int) i), extent));
      case EqualBlocks t ->
          t.displacements().stream().flatMapToLong(at -> block(at * unit, t.length(), extent));
      case Subarray t ->
          cells(
                  t.windows().stream().map(Window::size).toList(),
                  t.order(),
                  (d, i) -> inside(t.windows().get(d), i))
              .map(cell -> cell * extent);
      case Darray t ->
          cells(t.spreads().stream().map(Spread::size).toList(), t.order(), (d, i) -> owns(t, d, i))
              .map(cell -> cell * extent);
    };
  }

  private static LongStream block(long start, long length, long extent) {
    return LongStream.range(0, length).map(i -> start + i * extent);
  }

  /** The numbers, in storage order, of the cells whose index is chosen in every dimension. */
  private static LongStream cells(
      List<Integer> sizes, ArrayConstant order, BiPredicate<Integer, Long> chosen) {
    return LongStream.range(0, product(sizes))
        .filter(
            cell ->
                IntStream.range(0, sizes.size())
                    .allMatch(
                        d -> {
                          List<Integer> faster =
                              order == ArrayConstant.ORDER_C
                                  ? sizes.subList(d + 1, sizes.size())
                                  : sizes.subList(0, d);
                          return chosen.test(d, cell / product(faster) % sizes.get(d));
                        }));
  }

  private static boolean inside(Window window, long index) {
    return index >= window.start() && index - window.start() < window.subsize();
  }

  /** Every distribution deals out blocks in turn, and the grid is row-major. */
  private static boolean owns(Darray tree, int dimension, long index) {
    Spread spread = tree.spreads().get(dimension);
    boolean byDefault = spread.argument() == Mpi.DISTRIBUTE_DFLT_DARG;
    int block =
        switch (spread.distribution()) {
          case DISTRIBUTE_NONE -> spread.size();
          case DISTRIBUTE_CYCLIC -> byDefault ? 1 : spread.argument();
          default ->
              byDefault ? Math.ceilDiv(spread.size(), spread.processes()) : spread.argument();
        };
    long later =
        product(tree.spreads().stream().skip(dimension + 1L).map(Spread::processes).toList());
    return index / block % spread.processes() == tree.rank() / later % spread.processes();
  }

  private static List<Bounds> wholeArray(List<Integer> sizes, TypeTree old) {
    return List.of(new Bounds(0, product(sizes) * old.typemap().extent()));
  }

  private static long product(List<Integer> numbers) {
    long product = 1;
    for (int number : numbers) {
      product *= number;
    }
    return product;
  }
}
