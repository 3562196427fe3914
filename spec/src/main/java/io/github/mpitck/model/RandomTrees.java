package io.github.mpitck.model;

import io.github.mpitck.api.ArrayConstant;
import io.github.mpitck.api.Combiner;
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
import io.github.mpitck.model.TypeTree.Window;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded random type trees. Their blocks often touch, since that is where libraries optimise. */
public final class RandomTrees {
  /** Not long, whose size differs in external32. */
  private static final List<BasicType> LEAVES =
      List.of(
          BasicType.CHAR,
          BasicType.SHORT,
          BasicType.INT,
          BasicType.FLOAT,
          BasicType.LONG_LONG,
          BasicType.DOUBLE);

  private static final int MOST_ENTRIES = 300;
  private static final int LARGEST_EXTENT = 20_000;

  private final RandomGenerator random;

  /** Draws from a generator. */
  public RandomTrees(RandomGenerator random) {
    this.random = random;
  }

  /** A tree of some constructors, no deeper than given, in which every type is acceptable. */
  public TypeTree tree(int depth, List<Combiner> constructors, Predicate<TypeTree> acceptable) {
    if (depth == 0) {
      return anyOf(LEAVES);
    }
    while (true) {
      TypeTree tree =
          node(
              anyOf(constructors),
              () -> tree(random.nextInt(4) == 0 ? 0 : depth - 1, constructors, acceptable));
      Typemap map = tree.typemap();
      if (map.entries().size() <= MOST_ENTRIES
          && map.extent() <= LARGEST_EXTENT
          && acceptable.test(tree)) {
        return tree;
      }
    }
  }

  /** One call of a constructor with random arguments, on types from a supply. */
  public TypeTree node(Combiner combiner, Supplier<TypeTree> supply) {
    TypeTree old = supply.get();
    Typemap map = old.typemap();
    int count = random.nextInt(1, 5);
    int length = random.nextInt(1, 4);
    List<Long> equal = Collections.nCopies(count, (long) length);
    List<Long> varied = random.longs(count, 1, 4).boxed().toList();
    long sign = random.nextInt(4) == 0 ? -1 : 1;
    return switch (combiner) {
      case NAMED -> anyOf(LEAVES);
      case DUP -> new Dup(old);
      case CONTIGUOUS -> new Contiguous(count, old);
      case VECTOR -> new Strided(combiner, count, length, sign * (length + gap()), old);
      case HVECTOR ->
          new Strided(
              combiner,
              count,
              length,
              sign * (length * map.extent() + gap() * map.alignment()),
              old);
      case INDEXED -> new Indexed(combiner, varied, places(varied, 1), old);
      case HINDEXED ->
          new Indexed(combiner, varied, places(times(varied, map.extent()), map.alignment()), old);
      case INDEXED_BLOCK -> new EqualBlocks(combiner, length, places(equal, 1), old);
      case HINDEXED_BLOCK ->
          new EqualBlocks(
              combiner, length, places(times(equal, map.extent()), map.alignment()), old);
      case STRUCT ->
          struct(
              varied, Stream.concat(Stream.of(old), Stream.generate(supply)).limit(count).toList());
      case SUBARRAY ->
          new Subarray(Stream.generate(this::window).limit(length).toList(), order(), old);
      case DARRAY -> darray(Stream.generate(this::spread).limit(length).toList(), old);
      case RESIZED ->
          new Resized(
              old,
              shift() * map.alignment(),
              map.trueBounds().padded(map.alignment()).extent() + gap() * map.alignment());
    };
  }

  private TypeTree struct(List<Long> lengths, List<TypeTree> types) {
    List<Typemap> maps = types.stream().map(TypeTree::typemap).toList();
    int alignment = maps.stream().mapToInt(Typemap::alignment).max().orElse(1);
    List<Long> spans =
        IntStream.range(0, maps.size())
            .mapToObj(
                i -> Math.ceilDiv(lengths.get(i) * maps.get(i).extent(), alignment) * alignment)
            .toList();
    List<Long> places = places(spans, alignment);
    return new Struct(
        IntStream.range(0, maps.size())
            .mapToObj(i -> new Member(lengths.get(i).intValue(), places.get(i), types.get(i)))
            .toList());
  }

  /** Starts for blocks of these spans that keep them apart, in order or shuffled. */
  private List<Long> places(List<Long> spans, long unit) {
    var order = new ArrayList<>(IntStream.range(0, spans.size()).boxed().toList());
    if (random.nextBoolean()) {
      Collections.shuffle(order, random);
    }
    long[] places = new long[spans.size()];
    long next = shift() * unit;
    for (int block : order) {
      places[block] = next;
      next += spans.get(block) + gap() * unit;
    }
    return Trees.array(places);
  }

  private Window window() {
    int size = random.nextInt(1, 6);
    int subsize = random.nextInt(1, size + 1);
    return new Window(size, subsize, random.nextInt(size - subsize + 1));
  }

  private TypeTree darray(List<Spread> spreads, TypeTree old) {
    var first = new Darray(0, spreads, order(), old);
    return new Darray(random.nextInt(first.processes()), spreads, first.order(), old);
  }

  private Spread spread() {
    int size = random.nextInt(1, 9);
    int processes = random.nextInt(1, 4);
    boolean byDefault = random.nextBoolean();
    return switch (random.nextInt(5)) {
      case 0 -> new Spread(size, ArrayConstant.DISTRIBUTE_NONE, Mpi.DISTRIBUTE_DFLT_DARG, 1);
      case 1, 2 ->
          new Spread(
              size,
              ArrayConstant.DISTRIBUTE_CYCLIC,
              byDefault ? Mpi.DISTRIBUTE_DFLT_DARG : random.nextInt(1, 4),
              processes);
      default ->
          new Spread(
              size,
              ArrayConstant.DISTRIBUTE_BLOCK,
              byDefault ? Mpi.DISTRIBUTE_DFLT_DARG : Math.ceilDiv(size, processes) + (int) gap(),
              processes);
    };
  }

  private ArrayConstant order() {
    return random.nextBoolean() ? ArrayConstant.ORDER_C : ArrayConstant.ORDER_FORTRAN;
  }

  private long shift() {
    return random.nextBoolean() ? gap() : -gap();
  }

  private long gap() {
    return random.nextBoolean() ? 0 : random.nextInt(1, 4);
  }

  private <T> T anyOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<Long> times(List<Long> numbers, long factor) {
    return numbers.stream().map(number -> number * factor).toList();
  }
}
