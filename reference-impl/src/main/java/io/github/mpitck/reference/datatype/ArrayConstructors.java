package io.github.mpitck.reference.datatype;

import io.github.mpitck.api.ArrayConstant;
import io.github.mpitck.api.Combiner;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.reference.error.MpiError;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The constructors of §5.1.3 and §5.1.4. Each array has one entry a dimension.
 *
 * @param large whether the call was of the large-count form, which only decoding can tell
 */
public record ArrayConstructors(boolean large) {
  public static final ArrayConstructors SMALL = new ArrayConstructors(false);
  public static final ArrayConstructors LARGE = new ArrayConstructors(true);

  public Type subarray(
      long[] sizes, long[] subsizes, long[] starts, ArrayConstant order, Type old) {
    Type type = old;
    for (int d : fastestFirst(sizes.length, order)) {
      require(
          subsizes[d] >= 1 && starts[d] >= 0 && starts[d] <= sizes[d] - subsizes[d],
          "the subarray is empty or leaves the array");
      type =
          dimension(
              sizes[d], type, List.of(Part.block(starts[d] * type.extent(), subsizes[d], type)));
    }
    return type.madeBy(
        new Recipe(Combiner.SUBARRAY, large)
            .withIntegers(sizes.length)
            .withCounts(sizes)
            .withCounts(subsizes)
            .withCounts(starts)
            .withIntegers(Recipe.numberOf(order))
            .withType(old));
  }

  public Type darray(
      int size,
      int rank,
      long[] sizes,
      ArrayConstant[] distributions,
      long[] arguments,
      long[] grid,
      ArrayConstant order,
      Type old) {
    require(
        Arrays.stream(grid).allMatch(p -> p > 0) && product(grid, 0) == size,
        "the grid is not of the group's size");
    require(rank >= 0 && rank < size, "the rank is not in the group");
    Type type = old;
    for (int d : fastestFirst(sizes.length, order)) {
      long coordinate = rank / product(grid, d + 1) % grid[d];
      long block = blockLength(distributions[d], arguments[d], sizes[d], grid[d]);
      type = dimension(sizes[d], type, cyclic(sizes[d], block, coordinate, grid[d], type));
    }
    return type.madeBy(
        new Recipe(Combiner.DARRAY, large)
            .withIntegers(size, rank, sizes.length)
            .withCounts(sizes)
            .withIntegers(Arrays.stream(distributions).mapToLong(Recipe::numberOf).toArray())
            .withIntegers(arguments)
            .withIntegers(grid)
            .withIntegers(Recipe.numberOf(order))
            .withType(old));
  }

  private static long blockLength(
      ArrayConstant distribution, long argument, long size, long processes) {
    boolean byDefault = argument == Mpi.DISTRIBUTE_DFLT_DARG;
    long block =
        switch (distribution) {
          case DISTRIBUTE_NONE -> size;
          case DISTRIBUTE_CYCLIC -> byDefault ? 1 : argument;
          case DISTRIBUTE_BLOCK -> byDefault ? Math.ceilDiv(size, processes) : argument;
          default ->
              throw new MpiError(ErrorClass.ERR_ARG, distribution.cName() + " is no distribution");
        };
    require(size > 0 && block > 0, "a size or block length is not positive");
    require(
        distribution != ArrayConstant.DISTRIBUTE_BLOCK || block * processes >= size,
        "the blocks do not cover the array");
    return block;
  }

  /** A process's whole blocks, and then the short one at the end if that falls to it. */
  private static List<Part> cyclic(
      long size, long block, long coordinate, long processes, Type element) {
    long whole = size / block;
    long mine = Math.ceilDiv(whole - coordinate, processes);
    long rest = whole % processes == coordinate ? size % block : 0;
    long bytes = block * element.extent();
    return List.of(
        new Part(
            coordinate * bytes,
            mine,
            processes * bytes,
            Type.of(List.of(Part.block(0, block, element)))),
        Part.block(whole * bytes, rest, element));
  }

  private static Type dimension(long size, Type element, List<Part> selected) {
    return Type.of(selected).marked(0, Math.multiplyExact(size, element.extent()));
  }

  private static List<Integer> fastestFirst(int dimensions, ArrayConstant order) {
    require(dimensions > 0, "an array needs a dimension");
    List<Integer> all = IntStream.range(0, dimensions).boxed().toList();
    return switch (order) {
      case ORDER_FORTRAN -> all;
      case ORDER_C -> all.reversed();
      default -> throw new MpiError(ErrorClass.ERR_ARG, order.cName() + " is no order");
    };
  }

  private static long product(long[] values, int from) {
    return Arrays.stream(values).skip(from).reduce(1, Math::multiplyExact);
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new MpiError(ErrorClass.ERR_ARG, otherwise);
    }
  }
}
