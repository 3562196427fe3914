package io.github.mpitck.reference.binding;

import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.api.Mpi.UNDEFINED;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.TopologyKind;
import io.github.mpitck.reference.collective.Blocks;
import io.github.mpitck.reference.collective.Collective;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.topology.Factors;
import io.github.mpitck.reference.topology.Grid;
import io.github.mpitck.reference.topology.Topology;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Grids (§8.5), and what all topologies have in common. */
interface TopologyCalls extends SubgroupCalls {
  /** The topology of a communicator, which has to be of a kind. */
  static <T extends Topology> T topology(Communicator comm, Class<T> kind) {
    return comm.topology()
        .filter(kind::isInstance)
        .map(kind::cast)
        .orElseThrow(
            () ->
                new MpiError(
                    ErrorClass.ERR_TOPOLOGY, "the communicator has no topology of this kind"));
  }

  /** The caller's node in a topology of some nodes, or {@code MPI_UNDEFINED} if it is left out. */
  default int place(Communicator parent, int nodes, boolean reorder) {
    parent.requireIntra();
    if (nodes > parent.size()) {
      throw new MpiError(
          ErrorClass.ERR_ARG, "%d ranks cannot be %d nodes".formatted(parent.size(), nodes));
    }
    int node =
        reorder && engine().personality().reorders()
            ? parent.size() - 1 - parent.rank()
            : parent.rank();
    return node < nodes ? node : UNDEFINED;
  }

  /** Makes a communicator for each colour, in which the caller is a node of a topology. */
  default Comm embed(Communicator parent, int color, int node, Topology topology) {
    Comm made = split(parent, node == UNDEFINED ? UNDEFINED : color, node);
    if (!made.isNull()) {
      rank().communicator(made).setTopology(topology);
    }
    return made;
  }

  /** An exchange along the edges of a communicator's topology. */
  default Collective amongNeighbors(Comm comm, Blocks send, Blocks receive) {
    return schedule ->
        topology(rank().communicator(comm), Topology.class).exchange(schedule, send, receive);
  }

  @Override
  default TopologyKind topoTest(Comm comm) {
    return rank().call(comm, c -> c.topology().map(Topology::kind).orElse(TopologyKind.UNDEFINED));
  }

  @Override
  default void dimsCreate(int nnodes, int ndims, int[] dims) {
    rank()
        .run(
            () ->
                IntArrays.store(
                    Factors.complete(nnodes, IntArrays.first(ndims, dims)), ndims, dims));
  }

  @Override
  default Comm cartCreate(Comm comm, int ndims, int[] dims, int[] periods, boolean reorder) {
    return rank()
        .call(
            comm,
            parent -> {
              Grid grid = grid(parent, ndims, dims, periods);
              return embed(parent, 0, place(parent, grid.size(), reorder), grid);
            });
  }

  @Override
  default int cartMap(Comm comm, int ndims, int[] dims, int[] periods) {
    return rank().call(comm, c -> place(c, grid(c, ndims, dims, periods).size(), true));
  }

  @Override
  default int cartdimGet(Comm comm) {
    return rank().call(comm, c -> topology(c, Grid.class).dimensions().size());
  }

  @Override
  default void cartGet(Comm comm, int maxDims, int[] dims, int[] periods, int[] coords) {
    rank()
        .run(
            comm,
            c -> {
              Grid grid = topology(c, Grid.class);
              IntArrays.store(
                  grid.dimensions().stream().map(Grid.Dimension::length).toList(), maxDims, dims);
              IntArrays.store(
                  grid.dimensions().stream().map(d -> d.periodic() ? 1 : 0).toList(),
                  maxDims,
                  periods);
              IntArrays.store(grid.coordinates(c.rank()), maxDims, coords);
            });
  }

  @Override
  default int cartRank(Comm comm, int[] coords) {
    return rank()
        .call(
            comm,
            c -> {
              Grid grid = topology(c, Grid.class);
              int found = grid.rankAt(IntArrays.first(grid.dimensions().size(), coords));
              if (found == PROC_NULL) {
                throw new MpiError(
                    ErrorClass.ERR_ARG, Arrays.toString(coords) + " is outside the grid");
              }
              return found;
            });
  }

  @Override
  default void cartCoords(Comm comm, int rank, int maxDims, int[] coords) {
    rank()
        .run(
            comm, c -> IntArrays.store(topology(c, Grid.class).coordinates(rank), maxDims, coords));
  }

  @Override
  default void cartShift(Comm comm, int direction, int disp, IntRef source, IntRef dest) {
    rank()
        .run(
            comm,
            c -> {
              Grid grid = topology(c, Grid.class);
              source.set(grid.shifted(c.rank(), direction, -(long) disp));
              dest.set(grid.shifted(c.rank(), direction, disp));
            });
  }

  @Override
  default Comm cartSub(Comm comm, int[] remainDims) {
    return rank()
        .call(
            comm,
            c -> {
              Grid grid = topology(c, Grid.class);
              List<Integer> flags = IntArrays.first(grid.dimensions().size(), remainDims);
              IntPredicate kept = d -> flags.get(d) != 0;
              return embed(
                  c,
                  grid.projected(c.rank(), kept.negate()),
                  grid.projected(c.rank(), kept),
                  grid.keeping(kept));
            });
  }

  private static Grid grid(Communicator parent, int ndims, int[] dims, int[] periods) {
    return Grid.of(IntArrays.first(ndims, dims), IntArrays.first(ndims, periods), parent.size());
  }
}
