package io.github.mpitck.reference.topology;

import static io.github.mpitck.api.Mpi.PROC_NULL;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.TopologyKind;
import io.github.mpitck.reference.error.MpiError;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A Cartesian topology. Ranks are in row-major order (§8.2). */
public record Grid(List<Dimension> dimensions) implements Topology {
  /** One direction of a grid. */
  public record Dimension(int length, boolean periodic) {}

  /** The grid of a constructor's arguments, which has to fit in a number of ranks. */
  public static Grid of(List<Integer> dims, List<Integer> periods, int ranks) {
    long size = 1;
    for (int length : dims) {
      size *= length;
      if (length < 1 || size > ranks) {
        throw new MpiError(
            ErrorClass.ERR_DIMS, "%d ranks cannot hold a grid of %s".formatted(ranks, dims));
      }
    }
    return new Grid(
        IntStream.range(0, dims.size())
            .mapToObj(d -> new Dimension(dims.get(d), periods.get(d) != 0))
            .toList());
  }

  @Override
  public TopologyKind kind() {
    return TopologyKind.CART;
  }

  /** The number of nodes. */
  public int size() {
    return dimensions.stream().mapToInt(Dimension::length).reduce(1, (a, b) -> a * b);
  }

  /** The coordinates of a rank. */
  public List<Integer> coordinates(int rank) {
    if (rank < 0 || rank >= size()) {
      throw new MpiError(ErrorClass.ERR_RANK, "the grid has no rank " + rank);
    }
    var coordinates = new ArrayList<Integer>();
    int rest = rank;
    for (Dimension dimension : dimensions.reversed()) {
      coordinates.addFirst(rest % dimension.length);
      rest /= dimension.length;
    }
    return coordinates;
  }

  /** The rank at some coordinates, or {@code MPI_PROC_NULL} beyond an open end. */
  public int rankAt(List<? extends Number> coordinates) {
    int rank = 0;
    for (int d = 0; d < dimensions.size(); d++) {
      Dimension dimension = dimensions.get(d);
      long given = coordinates.get(d).longValue();
      int wrapped = Math.floorMod(given, dimension.length);
      if (wrapped != given && !dimension.periodic) {
        return PROC_NULL;
      }
      rank = rank * dimension.length + wrapped;
    }
    return rank;
  }

  /** The rank that is some steps from another. */
  public int shifted(int rank, int direction, long steps) {
    if (direction < 0 || direction >= dimensions.size()) {
      throw new MpiError(ErrorClass.ERR_ARG, "the grid has no dimension " + direction);
    }
    var coordinates = new ArrayList<Number>(coordinates(rank));
    coordinates.set(direction, coordinates.get(direction).longValue() + steps);
    return rankAt(coordinates);
  }

  /** The grid of some of the dimensions. */
  public Grid keeping(IntPredicate kept) {
    return new Grid(
        IntStream.range(0, dimensions.size()).filter(kept).mapToObj(dimensions::get).toList());
  }

  /** The rank that a node has in the grid of some of the dimensions. */
  public int projected(int rank, IntPredicate kept) {
    List<Integer> all = coordinates(rank);
    return keeping(kept)
        .rankAt(IntStream.range(0, all.size()).filter(kept).mapToObj(all::get).toList());
  }

  @Override
  public List<Integer> sources(int rank) {
    return destinations(rank);
  }

  @Override
  public List<Integer> destinations(int rank) {
    return IntStream.range(0, 2 * dimensions.size())
        .mapToObj(block -> shifted(rank, block / 2, block % 2 == 0 ? -1 : 1))
        .toList();
  }

  /** What is sent first, downwards, arrives from above, even if both neighbours are one rank. */
  @Override
  public int receivedInTurn(int turn) {
    return turn ^ 1;
  }
}
